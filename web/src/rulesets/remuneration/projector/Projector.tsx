import { useClient, useNow } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { isOpen } from "../../../features/actions/stages";
import { WallClocks } from "../../../features/clocks/WallClocks";
import { MapView } from "../../../features/map/MapView";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { useMoments } from "../../../projector/useMoments";
import { Dice } from "../../../widgets/Dice";
import { Cup, PanicThrow, PoolOf, Revealed, Throw, Upshot } from "../marks";
import { type Action, credits, latest, type Panic, staffOf, useHandbook } from "../terms";
import { WATCHER } from "./moments";
import { Roster } from "./Roster";

const SHOWN_FOR_MS = 45_000;
const MOST_PANICS = 10;
const MOST_CUPS = 3;

export default function Projector() {
  const { records } = useClient();
  const onShow = useOnShow();
  const staff = staffOf(records);
  const owed = staff.reduce((sum, { debt }) => sum + debt, 0);
  const unchecked = staff.filter(({ condition }) => condition === "sealed");
  const cups =
    unchecked.length > MOST_CUPS
      ? [{ id: "all", name: `${unchecked.length} unchecked` }]
      : unchecked;
  const chart = (clock?: Kinds["clock"]) => <MapView shape={0.72} clock={clock} />;
  return (
    <ProjectorFrame
      threats={
        <div class="wall-threats">
          <WallClocks />
          {onShow ? (
            <Roster brief />
          ) : (
            cups.map(({ id, name }) => (
              <p key={id} class="wall-cup">
                <Cup /> {name}
              </p>
            ))
          )}
        </div>
      }
      foot={
        <p class="priced typed">
          <span class="muted">The Company values your continued service.</span>
          <b>Owed: {credits(owed)}</b>
        </p>
      }
      moment={useMoments(WATCHER)}
      chart={records.one("site") && chart}
      charted={!onShow}
    >
      <div class="stack wall-stage">{onShow ?? <Roster />}</div>
    </ProjectorFrame>
  );
}

/** Whatever happened last, while it is open or fresh. */
function useOnShow() {
  const { records } = useClient();
  const now = useNow(5_000);
  const fresh = (at: number | null) => at !== null && now - at < SHOWN_FOR_MS;
  const actions = records.all("action");
  const [action, reading] = [
    actions.filter(isOpen).pop() ?? latest(actions.filter((each) => fresh(each.settled_at))),
    records.all("reading").pop(),
  ];
  const panics = records
    .all("panic")
    .filter((each) => each.stage !== "settled" || fresh(each.rolled_at));
  const call = panics.filter(({ at }) => at === panics[panics.length - 1]?.at);
  const when = (each: Action | Panic) => each.rolled_at ?? each.at;
  const shows = [
    action && { at: action.settled_at ?? when(action), view: <WallGoal action={action} /> },
    call.length > 0 && { at: Math.max(...call.map(when)), view: <WallPanic call={call} /> },
    reading && fresh(reading.at) && { at: reading.at, view: <WallReading reading={reading} /> },
  ].flatMap((each) => each || []);
  return shows.sort((a, b) => a.at - b.at).pop()?.view;
}

function WallGoal({ action }: { action: Action }) {
  return (
    <>
      <p class="muted">{[`${action.name}’s Goal`, action.tool].filter(Boolean).join(" · ")}</p>
      <h2>{action.text}</h2>
      {action.outcome ? <Throw of={action} /> : <PoolOf action={action} />}
      <Upshot of={action} />
    </>
  );
}

function WallPanic({ call }: { call: Panic[] }) {
  const rows = useHandbook().panic_table;
  const [first, second] = call as [Panic, Panic?];
  const result = ({ nerve, row }: Panic) =>
    ({
      steady: "Steady",
      suppressed: "Holds it in",
      panicked: rows.find(({ sum }) => sum === row)?.name ?? "",
      waiting: "To roll",
    })[nerve ?? "waiting"];
  return (
    <>
      <p class="muted">Panic roll{!second && ` for ${first.name}`}</p>
      <h2>{first.text || "Hold your nerve"}</h2>
      {call.length > MOST_PANICS ? (
        <Tally call={call} result={result} />
      ) : second ? (
        <ul class="wall-panics">
          {call.map((panic) => (
            <li key={panic.id} data-nerve={panic.nerve}>
              <b>{panic.name}</b>
              <span>{panic.nerve && <Dice faces={panic.dice} counting={[0, 1]} />}</span>
              <span>{result(panic)}</span>
            </li>
          ))}
        </ul>
      ) : (
        <PanicThrow of={first} />
      )}
    </>
  );
}

/** A crowd's Panic, counted by row with the worst first, so that nobody is left out. */
function Tally({ call, result }: { call: Panic[]; result: (panic: Panic) => string }) {
  const struck = call.filter(({ row }) => row).sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const others = { steady: "steady", suppressed: "holding it in", waiting: "still to roll" };
  const counts = Object.entries(others).flatMap(([key, words]) => {
    const { length } = call.filter(({ nerve }) => (nerve ?? "waiting") === key);
    return length ? `${length} ${words}` : [];
  });
  return (
    <>
      <p>{counts.join(" · ")}</p>
      <ul class="wall-panics wall-tally">
        {[...new Set(struck.map(result))].map((row) => {
          const names = struck.filter((each) => result(each) === row).map(({ name }) => name);
          return (
            <li key={row} data-nerve="panicked">
              <b>{names.length}×</b>
              <span>{row}</span>
              <small>{names.join(", ")}</small>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function WallReading({ reading }: { reading: Kinds["reading"] }) {
  return (
    <>
      <p class="muted">{reading.by} checks for vital signs</p>
      <h2>{reading.name}</h2>
      <Revealed of={reading} />
    </>
  );
}
