import { useClient } from "../../../connection/hooks";
import type { Records } from "../../../connection/records";
import { isOpen } from "../../../features/actions/stages";
import { type Request, useDesk } from "../../../features/control/requests";
import { Button, CommandButton } from "../../../widgets/buttons";
import { Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { counted } from "../../../widgets/words";
import type { Action } from "../terms";
import { CrisisCard } from "./Crisis";
import { Ruling } from "./Ruling";
import { UnderWay } from "./UnderWay";

export function requestsIn(records: Records): Request[] {
  const crises = records.all("crisis").map(
    (crisis): Request => ({
      about: "crisis",
      id: crisis.id,
      faction: null,
      at: null,
      urgent: true,
      what: "Crisis",
      text: crisis.name,
      card: ({ aside }) => <CrisisCard crisis={crisis} aside={aside} />,
    }),
  );
  const rulings = records
    .all("action")
    .filter((action) => isOpen(action) && needsGm(action))
    .map(
      (action): Request => ({
        about: "action",
        id: action.id,
        faction: action.faction,
        at: action.rolled_at ?? action.at,
        what: action.stage === "rolled" ? "Settle" : action.accepted ? "Stakes" : "Price",
        text: action.text,
        card: (slot) => <Ruling action={action} slot={slot} />,
      }),
    );
  return [...crises, ...rulings];
}

function needsGm(action: Action): boolean {
  if (action.waiting_on) return false;
  if (!action.accepted) return action.price === null;
  return action.stage === "proposed" || (action.stage === "rolled" && action.settles_at === null);
}

export function WithThePlayers() {
  const { shows } = useDesk();
  const actions = useClient()
    .records.all("action")
    .filter((action) => isOpen(action) && !needsGm(action) && shows(action.faction));
  return actions.length ? (
    <Section title="With the players">
      <ul class="list">
        {actions.map((action) => (
          <UnderWay key={action.id} action={action} />
        ))}
      </ul>
    </Section>
  ) : null;
}

/** Offered only in the reckoning, which cannot end while an action is open. */
export function Lapse() {
  const client = useClient();
  const open = client.records.all("action").filter(isOpen);
  const rolled = open.filter((action) => action.stage === "rolled" && !action.waiting_on);
  const words = `Lapse ${counted(open.length, "open action")}`;
  const settle = () => {
    for (const { id } of rolled) void client.send({ type: "action.settle", action: id });
  };
  if (!open.length) return null;
  if (!rolled.length)
    return <CommandButton command={{ type: "action.lapse_all" }}>{words}</CommandButton>;
  return (
    <Opener title={words} button={`${words}…`}>
      {() => (
        <>
          <p>
            {counted(rolled.length, "action has", "actions have")} been rolled. Lapsing wipes the
            dice, with whatever they won or cost.
          </p>
          <Button class="primary" off={client.outbox.size > 0} onClick={settle}>
            Settle the rolled ones as suggested
          </Button>
          <CommandButton class="grave" command={{ type: "action.lapse_all" }}>
            Lapse them all
          </CommandButton>
        </>
      )}
    </Opener>
  );
}
