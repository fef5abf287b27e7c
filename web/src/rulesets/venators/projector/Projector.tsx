import { type Kinds, useClient } from "../../../connection";
import { changeTime, isOpen } from "../../../features/actions/stages";
import { useRecentActions, WallRoll } from "../../../features/actions/WallRoll";
import { alphabetically, tr, trn } from "../../../i18n";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Flag } from "../../../widgets";
import { HeldRolls } from "../fight/FightRolls";
import { hitsOf, RolledDice, Test, termsOf } from "../marks";
import { type Action, OUTCOMES } from "../terms";
import { FightOrBands } from "./FightOrBands";
import { WATCHER } from "./moments";

const SHOWN_FOR_MS = 45_000;
const SHOWN_IN_A_FIGHT_MS = 10_000;
const MOST_LISTED = 8;
const MOST_LISTED_IN_A_FIGHT = 3;

export default function Projector() {
  const { records } = useClient();
  const fight = records.one("fight");
  const tests = useTestsOnShow(fight);
  const [test] = tests;

  return (
    <ProjectorFrame
      aboveClocks={fight && <HeldRolls />}
      watcher={WATCHER}
      showsMap={!fight && !test}
      replay={<FightOrBands />}
    >
      {tests.length > 1 || (test && fight) ? (
        <WallTests tests={tests} most={fight ? MOST_LISTED_IN_A_FIGHT : MOST_LISTED} />
      ) : (
        test && <WallTest action={test} />
      )}
      {(fight || !test) && <FightOrBands />}
    </ProjectorFrame>
  );
}

/** The test that changed last, with the others that the GM asked for together with it. */
function useTestsOnShow(fight: Kinds["fight"] | undefined): Action[] {
  const { records } = useClient();
  const { open, settled } = useRecentActions(fight ? SHOWN_IN_A_FIGHT_MS : SHOWN_FOR_MS);
  const fresh = settled.filter((each) => changeTime(each) >= (fight?.at ?? 0));
  const [last] = [...open, ...fresh].sort((a, b) => changeTime(b) - changeTime(a));
  if (!last?.group) return last ? [last] : [];
  const group = records.all("action", { group: last.group });
  return group.filter((each) => isOpen(each) || each.stage === "settled");
}

function WallTest({ action }: { action: Action }) {
  const band = useClient().records.get("faction", action.faction);
  const held = action.sides.find((side) => side.held);
  const kicker = (
    <>
      <Flag of={band && { ...band, name: action.sides[0]?.name ?? "" }} /> · {termsOf(action)}
      {held && <b class="luck"> · {tr("{name} may spend Edge", { name: held.name })}</b>}
    </>
  );
  return (
    <div class="stack wall-test">
      <WallRoll headline kicker={kicker} title={action.text}>
        <Test action={action} />
      </WallRoll>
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
  if (held) return tr("Edge?");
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
              <RolledDice dice={dice} bought={bought} />
            ) : (
              <span class="muted">{trn("{count} die to roll", "{count} dice to roll", pool)}</span>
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
  const verdicts = [...new Set(tests.map(verdictOf))].sort(alphabetically).reverse();
  return (
    <ul class="wall-group wall-counts">
      {verdicts.map((verdict) => {
        const alike = tests.filter((each) => verdictOf(each) === verdict);
        const [{ outcome, sides }] = alike as [Action];
        return (
          <li key={verdict}>
            <b>{alike.length}×</b>
            <span class="verdict" data-outcome={(!sides[0]?.held && outcome) || undefined}>
              {verdict || tr("To roll")}
            </span>
            <small class="muted">{alike.map((each) => each.sides[0]?.name).join(", ")}</small>
          </li>
        );
      })}
    </ul>
  );
}
