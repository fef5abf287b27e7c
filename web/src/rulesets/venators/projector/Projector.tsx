import { useClient, useNow } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { isOpen } from "../../../features/actions/stages";
import { WallClocks } from "../../../features/clocks/WallClocks";
import { MapView } from "../../../features/map/MapView";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { useMoments } from "../../../projector/useMoments";
import { Flag } from "../../../widgets/Emblem";
import { counted } from "../../../widgets/words";
import { HeldRolls } from "../fight/FightRolls";
import { hitsOf, Test, Thrown, termsOf } from "../marks";
import { type Action, latestSettled, OUTCOMES } from "../terms";
import { WATCHER } from "./moments";
import { Bands, WallFight } from "./Standing";

const SHOWN_FOR_MS = 45_000;
const SHOWN_IN_A_FIGHT_MS = 10_000;
const MOST_LISTED = 8;
const MOST_LISTED_IN_A_FIGHT = 3;

export default function Projector() {
  const { records } = useClient();
  const fight = records.one("fight");
  const tests = useTestsOnShow(fight);
  const [test] = tests;
  const chart = (clock?: Kinds["clock"]) => <MapView shape={0.72} clock={clock} />;
  return (
    <ProjectorFrame
      threats={
        <div class="wall-threats">
          {fight && <HeldRolls />}
          <WallClocks />
        </div>
      }
      foot={<p class="muted">{records.all("news").pop()?.text}</p>}
      moment={useMoments(WATCHER)}
      chart={records.one("site") && chart}
      charted={!fight && !test}
    >
      <div class="stack wall-stage">
        {tests.length > 1 || (test && fight) ? (
          <WallTests tests={tests} most={fight ? MOST_LISTED_IN_A_FIGHT : MOST_LISTED} />
        ) : (
          test && <WallTest action={test} />
        )}
        {fight ? <WallFight fight={fight} /> : !test && <Bands />}
      </div>
    </ProjectorFrame>
  );
}

/** The test that moved last, with the others that were asked for in the same breath. */
function useTestsOnShow(fight: Kinds["fight"] | undefined): Action[] {
  const now = useNow(2_000);
  const all = useClient()
    .records.all("action")
    .filter((each) => isOpen(each) || each.stage === "settled");
  const movedAt = ({ settled_at, rolled_at, at }: Action) => settled_at ?? rolled_at ?? at;
  const shownFor = fight ? SHOWN_IN_A_FIGHT_MS : SHOWN_FOR_MS;
  const fresh = latestSettled(all).filter(
    (each) => now - movedAt(each) < shownFor && movedAt(each) >= (fight?.at ?? 0),
  );
  const [last] = [...all.filter(isOpen), ...fresh].sort((a, b) => movedAt(b) - movedAt(a));
  return last?.group ? all.filter(({ group }) => group === last.group) : last ? [last] : [];
}

function WallTest({ action }: { action: Action }) {
  const band = useClient().records.get("faction", action.faction);
  const held = action.sides.find((side) => side.held);
  return (
    <div class="stack wall-test">
      <p class="muted">
        <Flag of={band && { ...band, name: action.sides[0]?.name ?? "" }} /> · {termsOf(action)}
        {held && <b class="luck"> · {held.name} may spend Edge</b>}
      </p>
      <h2 class="headline">{action.text}</h2>
      <Test action={action} />
    </div>
  );
}

function WallTests({ tests, most }: { tests: Action[]; most: number }) {
  const [first] = tests;
  return first ? (
    <div class="stack">
      <h2>
        {first.text} <small class="muted">{termsOf(first)}</small>
      </h2>
      {tests.length > most ? <Counted tests={tests} /> : <Listed tests={tests} />}
    </div>
  ) : null;
}

function verdictOf(action: Action): string {
  const { dice, held } = action.sides[0] ?? {};
  if (held) return "Edge?";
  return action.outcome ? OUTCOMES[action.outcome] : dice ? hitsOf(action) : "";
}

function Listed({ tests }: { tests: Action[] }) {
  return (
    <ul class="wall-group">
      {tests.map((action) => {
        const { name, dice, pool = 0, bought } = action.sides[0] ?? {};
        return (
          <li key={action.id}>
            <b>{name}</b>
            {dice ? (
              <Thrown dice={dice} bought={bought} />
            ) : (
              <span class="muted">{counted(pool, "die", "dice")} to roll</span>
            )}
            <span class="verdict" data-outcome={action.outcome ?? undefined}>
              {verdictOf(action)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Too many for a row each, so those who fared alike share one. */
function Counted({ tests }: { tests: Action[] }) {
  const verdicts = [...new Set(tests.map(verdictOf))].sort().reverse();
  return (
    <ul class="wall-group wall-counts">
      {verdicts.map((verdict) => {
        const alike = tests.filter((each) => verdictOf(each) === verdict);
        const [{ outcome, sides }] = alike as [Action];
        return (
          <li key={verdict}>
            <b>{alike.length}×</b>
            <span class="verdict" data-outcome={(!sides[0]?.held && outcome) || undefined}>
              {verdict || "To roll"}
            </span>
            <small class="muted">{alike.map((each) => each.sides[0]?.name).join(", ")}</small>
          </li>
        );
      })}
    </ul>
  );
}
