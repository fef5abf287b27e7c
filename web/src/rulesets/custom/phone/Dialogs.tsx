import { useEffect } from "preact/hooks";
import { OPEN_DIALOG, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Button, Card, Dialog, Icon, listen, Section, useOpenDialog } from "../../../widgets";
import { ActionList } from "../moves/ActionList";
import { hasResult, OrderCard, ResultCard } from "../moves/OrderCard";
import { OrderForm } from "../moves/OrderForm";
import { isOpen } from "../terms";
import { type Agenda, IN_PRIVATE } from "./agenda";

export const ACTIONS = "actions";
const FORM = "order:";

export function useOpenForm(): (action: string) => void {
  const [, setDialog] = useOpenDialog();
  return (action) => setDialog(FORM + action);
}

/** The list of actions, one action's form, and what is private. Each can be over any page. */
export function Dialogs({ agenda }: { agenda: Agenda }) {
  const client = useClient();
  const { records, me } = client;
  const [dialog, setDialog] = useOpenDialog();
  const action = records.all("action_type").find(({ id }) => FORM + id === dialog);
  const isSecret = dialog === IN_PRIVATE || action?.private;
  // A reload must not lay a secret open.
  useEffect(() => {
    const forget = () => isSecret && client.store.put(OPEN_DIALOG, undefined);
    return listen(window, ["pagehide"], forget);
  }, [client, isSecret]);

  const title =
    action?.name ??
    { [ACTIONS]: tr("Take an action"), [IN_PRIVATE]: tr("In private") }[dialog ?? ""];
  if (!title) return null;
  const choices = [...(agenda.choices ?? []), ...agenda.secretChoices];
  return (
    <Dialog key={dialog} title={title} onClose={() => setDialog(undefined)}>
      {action ? (
        <OrderForm
          action={action}
          player={me}
          inList={choices.find(({ id }) => id === action.id)}
          onDone={() => (action.private ? setDialog(IN_PRIVATE) : agenda.turnTo("Now"))}
        />
      ) : dialog === ACTIONS ? (
        <Actions agenda={agenda} />
      ) : (
        <InPrivate agenda={agenda} />
      )}
    </Dialog>
  );
}

export function Actions({ agenda: { choices, secretChoices } }: { agenda: Agenda }) {
  const { records, online } = useClient();
  const [, setDialog] = useOpenDialog();
  const openForm = useOpenForm();
  // Everyone in a cast has the button, so that it does not pick out those with a secret.
  const mayHaveSecrets =
    records.one("cast_list") ||
    records.one("finding") ||
    secretChoices.length > 0 ||
    records.all("order", { private: true }).length > 0;
  return (
    <>
      {choices ? (
        <ActionList choices={choices} onPick={openForm} />
      ) : (
        <p class="empty">
          {online ? tr("Looking…") : tr("Your actions will show once you are connected.")}
        </p>
      )}
      {choices?.length === 0 && !mayHaveSecrets && (
        <p class="empty">{tr("Your part is played by talking.")}</p>
      )}
      {mayHaveSecrets && (
        <Button onClick={() => setDialog(IN_PRIVATE)}>
          <Icon name="lock" /> {tr("In private")}
        </Button>
      )}
    </>
  );
}

function InPrivate({ agenda }: { agenda: Agenda }) {
  const { secretChoices: choices, canAct } = agenda;
  const { records } = useClient();
  const openForm = useOpenForm();
  const orders = records.all("order", { private: true });
  const pointers = agenda.alerts.filter(
    ({ id }) => records.get("finding", id) || records.get("order", id)?.private,
  );
  // Once they have been read here, nothing on the Now page need point to them.
  useEffect(() => {
    if (pointers.length) agenda.dismiss(pointers);
  });
  const findings = records.all("finding").map(({ id, at, round, about, facts }) => ({
    at,
    card: (
      <Card key={id} kicker={tr("Found out in round {round}", { round })} title={about}>
        <ul>
          {facts.map((fact, index) => (
            <li key={index}>{fact}</li>
          ))}
        </ul>
      </Card>
    ),
  }));
  const results = orders.filter(hasResult).map((order) => ({
    at: order.settled_at ?? order.at,
    card: <ResultCard key={order.id} order={order} />,
  }));
  const past = [...results, ...findings].sort((a, b) => b.at - a.at);
  const latest = past.filter(({ at }) => at === past[0]?.at);
  const open = orders.filter(isOpen);
  if (!choices.length && !past.length && !open.length)
    return (
      <p class="empty">{tr("Nothing so far. Secret actions, and what you find out, come here.")}</p>
    );
  return (
    <>
      <fieldset class="stack moves" disabled={!canAct}>
        {open.map((order) => (
          <OrderCard key={order.id} order={order} />
        ))}
      </fieldset>
      {latest.map(({ card }) => card)}
      <ActionList choices={choices} onPick={openForm} />
      {past.length > latest.length && (
        <Section title={tr("Earlier")}>{past.slice(latest.length).map(({ card }) => card)}</Section>
      )}
    </>
  );
}
