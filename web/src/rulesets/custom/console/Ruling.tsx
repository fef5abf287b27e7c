import { useRef, useState } from "preact/hooks";
import { type Command, type Kinds, useClient, useEdits } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { CommandButton, Deadline, Dialog, Opener, Prose, signed } from "../../../widgets";
import { Choice, TextField } from "../../../widgets/fields";
import { CommandForm, formOf } from "../../../widgets/forms";
import { diceCount } from "../../../widgets/words";
import { facesIn } from "../moves/fields";
import { figure, isOpen, type Order, titleOf } from "../terms";
import { Consequences, Particulars, Sender, standingOf, useRuling } from "./drafts";
import { isWhole, Results } from "./Results";

export function RulingDialog() {
  const { records } = useClient();
  const [ruling, setRuling] = useRuling();
  // A published turn pushes most of its orders out of the view, perhaps in mid-sentence.
  const last = useRef<Order>();
  const present = records.get("order", ruling?.order);
  if (present || last.current?.id !== ruling?.order) last.current = present;
  const order = last.current;
  if (!ruling || !order) return null;
  const [next, ...rest] = ruling.next?.filter((id) => records.get("order_draft", id)) ?? [];
  return (
    <Dialog key={order.id} wide title={titleOf(order)} onClose={() => setRuling(undefined)}>
      <Ruling
        order={order}
        picked={ruling.outcome}
        toNext={next ? () => setRuling({ order: next, next: rest }) : undefined}
      />
    </Dialog>
  );
}

interface Props {
  order: Order;
  picked?: string;
  toNext?: () => void;
}

function Ruling({ order, picked, toNext }: Props) {
  const { records, me } = useClient();
  const { action, draft, gmChooses } = standingOf(records, order);
  const key = `ruling:${order.id}`;
  // Whatever this GM has not edited follows the other GMs' changes.
  const [edits, field] = formOf(
    useEdits(key, {
      outcome: picked ?? draft?.outcome ?? "",
      text: draft?.text ?? "",
      results: draft?.results ?? [],
      dice: "",
    }),
  );
  const [opened] = useState(order);
  const { outcome, text, results } = edits;
  const dice = facesIn(edits.dice);
  const isSealed = order.stage === "sealed";
  const command: Command = {
    type: "order.rule",
    order: order.id,
    ...(outcome ? { outcome } : { as_suggested: true }),
    text,
    results,
    dice,
    was: draft?.revision,
  };
  const suggested = !dice && action?.outcomes.find(({ id }) => id === draft?.suggested);
  // With no outcome chosen, the order follows its dice and its rivals.
  const outcomes = [
    ...(suggested || gmChooses ? [] : [{ id: "", name: tr("As it falls") }]),
    ...(action?.outcomes ?? []).map(({ id, name }) =>
      suggested && id === suggested.id
        ? { id: outcome === id ? id : "", name: tr("{outcome} (suggested)", { outcome: name }) }
        : { id, name },
    ),
  ];
  const seenBy = records.get("action_rule", order.action)?.setup.seen_by;
  const reply = order.private
    ? tr("Reply ({player} can read it)", { player: order.by })
    : seenBy === "everyone"
      ? tr("Reply (anyone can read it)")
      : tr("Reply (their faction can read it)");
  const ready = draft && results.every(isWhole) && command;
  const isChanged = (["text", "stake", "target"] as const).some((at) => opened[at] !== order[at]);
  const note = !draft ? (
    <p class="danger small" role="alert">
      {order.stage === "withdrawn"
        ? tr("This order has been withdrawn meanwhile.")
        : tr("This order has been settled meanwhile.")}
    </p>
  ) : isChanged ? (
    <p class="danger small" role="alert">
      {tr("The player has changed this order since you opened it.")}
    </p>
  ) : (
    <p class="muted small" role="status">
      {draft.ruled_by === me.name
        ? tr("Drafted by you.")
        : draft.ruled_by
          ? tr("Drafted by {name}.", { name: draft.ruled_by })
          : isSealed && tr("Players see nothing until the turn is published.")}{" "}
      {draft.text &&
        draft.text !== text &&
        tr("The saved reply is “{reply}”", { reply: draft.text })}
    </p>
  );
  return (
    <CommandForm
      command={ready}
      submit={isSealed ? tr("Save the draft") : tr("Settle")}
      note={note}
      draft={key}
    >
      <div class="row">
        <span class="kicker grow">
          <FactionFlag id={order.faction} /> <Sender order={order} />
        </span>
        {order.stage === "running" && <Countdown order={order} />}
        {isOpen(order) && <TurnDown order={order} />}
        {toNext && (
          <CommandButton command={ready} draft={key} onDone={toNext}>
            {tr("Save, and next")}
          </CommandButton>
        )}
      </div>
      <Particulars order={order} />
      {action?.contest && <Rivals order={order} />}
      {action && action.outcomes.length > 1 && (
        <Choice
          label={gmChooses ? tr("Outcome (you must choose)") : tr("Outcome")}
          options={outcomes}
          {...field("outcome")}
        />
      )}
      <Consequences order={order} outcome={outcome || (dice ? null : draft?.suggested)} />
      <TextField long label={reply} {...field("text")} />
      <Results order={order} {...field("results")} />
      {action?.roll && (
        <TextField
          label={tr("Real dice, in place of these: {dice}, with spaces between", {
            dice: diceCount(draft?.pool ?? 0),
          })}
          {...field("dice")}
        />
      )}
    </CommandForm>
  );
}

function Countdown({ order }: { order: Order }) {
  return (
    <>
      <Deadline of={order} />
      {[-60, 60].map((seconds) => (
        <CommandButton
          key={seconds}
          command={{ type: "order.extend", order: order.id, seconds, was: order.ends_at }}
        >
          {tr("{minutes} min", { minutes: signed(seconds / 60) })}
        </CommandButton>
      ))}
    </>
  );
}

/** Every faction in this order's contest, whichever GM looks after it. */
function Rivals({ order: { action, target } }: { order: Order }) {
  const { records } = useClient();
  const drafts = new Map<string, Kinds["order_draft"] | undefined>();
  for (const { id, faction } of records.all("order", { stage: "sealed", action, target }))
    drafts.set(faction, records.get("order_draft", id));
  const scores = [...drafts].sort(([, a], [, b]) => (b?.score ?? 0) - (a?.score ?? 0));
  return (
    <p class="chips">
      {scores.map(([faction, draft]) => (
        <span key={faction} class={`chip ${draft?.settles_as === "won" ? "good" : ""}`}>
          <FactionFlag id={faction} /> {draft && draft.score !== null && figure(draft.score)}
        </span>
      ))}
    </p>
  );
}

export function TurnDown({ order }: { order: Order }) {
  const [reason, setReason] = useState("");
  const [ruling, setRuling] = useRuling();
  return (
    <Opener title={tr("Turn this order down")} button={tr("Turn down…")}>
      <CommandForm
        command={{
          type: "order.withdraw",
          order: order.id,
          reason: reason || tr("Not this time."),
        }}
        submit={tr("Turn it down")}
        onDone={() => ruling?.order === order.id && setRuling(undefined)}
      >
        <Prose
          text={tr("“{order}” is called off at once, and costs them nothing.", {
            order: titleOf(order),
          })}
        />
        <TextField
          label={tr("Tell them why")}
          hint={tr("Not this time.")}
          value={reason}
          onChange={setReason}
        />
      </CommandForm>
    </Opener>
  );
}
