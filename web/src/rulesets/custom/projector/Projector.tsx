import { useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { usePalette } from "../../../features/panels/palette";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Deadline } from "../../../widgets";
import { siteLook } from "../look";
import { titleOf, toneOf } from "../terms";
import { WATCHER } from "./moments";
import { usePage } from "./pages";
import { boardsOf, Standings } from "./Standings";
import "../custom.css";
import "../../../features/actions/rolls.css";
import "./projector.css";

const BOARD_MS = 12_000;
/** So few leave room on the map to be drawn larger. */
const FEW_SITES = 9;

export default function Projector() {
  usePalette();
  const { records, game } = useClient();
  const boards = boardsOf(records);
  const board = boards[usePage(BOARD_MS) % boards.length];
  const isSparse = records.all("site").length <= FEW_SITES;
  const hasClocks = records.one("clock") || records.one("fuse");
  return (
    <div class={`own-wall ${hasClocks ? "" : "clockless"} ${isSparse ? "sparse" : ""}`}>
      <ProjectorFrame
        watcher={WATCHER}
        look={siteLook}
        showsMap={game.status !== "lobby" && (board?.besideMap ?? true)}
        foot={<Latest />}
        replay={<PastStandings />}
      >
        {board ? (
          <Standings board={board} />
        ) : (
          <>
            <h2 class="headline">{game.title}</h2>
            <p class="prose">{game.premise}</p>
          </>
        )}
      </ProjectorFrame>
    </div>
  );
}

/** The replay's records are those of the past. */
function PastStandings() {
  const [board] = boardsOf(useClient().records);
  return board ? <Standings board={board} /> : null;
}

/** The latest news or public order, whichever came last. */
function Latest() {
  const { records } = useClient();
  const news = records.all("news").pop();
  const order = records
    .all("order")
    .filter(({ stage }) => stage !== "withdrawn")
    .sort((a, b) => (a.settled_at ?? a.at) - (b.settled_at ?? b.at))
    .pop();
  if (!order || (news && news.at >= (order.settled_at ?? order.at)))
    return <p class="muted">{news?.text}</p>;
  return (
    <p
      class="wall-latest"
      data-outcome={toneOf(records.get("action_type", order.action), order.outcome)}
    >
      <b>
        <FactionFlag id={order.faction} />
      </b>{" "}
      <span class="muted">{titleOf(order)}</span>{" "}
      {order.stage === "running" ? <Deadline of={order} /> : <strong>{order.title}</strong>}
    </p>
  );
}
