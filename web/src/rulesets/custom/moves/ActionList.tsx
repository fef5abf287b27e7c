import { useClient } from "../../../connection";
import { tr, trn } from "../../../i18n";
import { Button } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { chance, OddsBar } from "../marks";
import { type ActionType, type Choice, goodsIn } from "../terms";

const RESOLVES = {
  now: "",
  gm: tr("A GM rules"),
  sealed: tr("Sealed order"),
  timed: tr("Takes time"),
};

interface Props {
  choices: Choice[];
  onPick: (action: string) => void;
}

/** The actions that are meant for one player: first those that they can take now. */
export function ActionList({ choices, onPick }: Props) {
  const { records } = useClient();
  const rows = (keep: (choice: Choice) => unknown) =>
    records.all("action_type").flatMap((action) => {
      const choice = choices.find(({ id }) => id === action.id);
      if (!choice || !keep(choice)) return [];
      return (
        <li key={action.id}>
          <Button
            class={`action ${choice.why_not ? "barred" : ""}`}
            onClick={() => onPick(action.id)}
          >
            <Summary action={action} choice={choice} />
          </Button>
        </li>
      );
    });
  const now = [...rows((each) => !each.why_not), ...rows((each) => each.why_not && !each.later)];
  const later = rows((each) => each.later);
  return (
    <>
      {now.length > 0 && <ul class="stack tight">{now}</ul>}
      {later.length > 0 && (
        <details open={!now.length}>
          <summary>{tr("For another time: {number}", { number: later.length })}</summary>
          <ul class="stack tight">{later}</ul>
        </details>
      )}
    </>
  );
}

function Summary({ action, choice }: { action: ActionType; choice: Choice }) {
  const { records } = useClient();
  const stake = records.get("counter_type", action.stake);
  const cost = [
    ...goodsIn(records, choice.cost),
    ...(stake ? [tr("Stake {counter}", { counter: stake.name })] : []),
  ];
  const [best] = action.outcomes;
  const odds = best && choice.odds[best.id];
  return (
    <>
      <span class="split">
        <strong dir="auto">{action.name}</strong>{" "}
        {cost.length > 0 && <span class="chip">{cost.join(" + ")}</span>}
      </span>{" "}
      {!choice.why_not && <OddsBar action={action} odds={choice.odds} />}
      <small>
        {choice.why_not ??
          dotted(
            odds ? `${chance(odds)} ${best.name}` : action.contest && tr("Highest wins"),
            RESOLVES[action.resolve],
            !odds && action.results.join(" · "),
            choice.left !== null && trn("{count} left", "{count} left", choice.left),
          )}
      </small>
    </>
  );
}
