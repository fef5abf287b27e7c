import { useRef, useState } from "preact/hooks";
import { ask, newId } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { Toggle } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import type { Game } from "../game";
import { Warnings } from "../Warnings";
import { CardsToPull } from "./CardsToPull";
import { Cautions } from "./Cautions";
import type { Plan, Wishes } from "./shapes";
import { some } from "./words";

const IMPORTING_MS = 60_000;

interface Props {
  game: Game;
  plan: Plan;
  wishes: Wishes;
  ready: boolean;
  /** How many questions about the columns are still open. */
  unanswered: number;
  onWish: (more: Wishes) => void;
  onStale: () => void;
  onDone: () => void;
}

export function Changes({ game, plan, wishes, ready, unanswered, ...on }: Props) {
  const { onWish, onStale, onDone } = on;
  const [error, setError] = useState("");
  const [sending, setSending] = useState(false);
  const sent = useRef({ text: "", id: "" });
  const { command, missing, spares } = plan;
  const isIdle =
    command !== null && !command.seats.length && !command.revoke.length && !command.decided;
  const gms = plan.people.filter(({ role, was }) => role === "gm" && !was).map(({ name }) => name);

  const send = async () => {
    // Sent twice unchanged, it keeps its id and so happens once.
    const text = JSON.stringify(command);
    if (sent.current.text !== text) sent.current = { text, id: newId() };
    setSending(true);
    const reply = await ask(`/games/${game.id}/roster`, {
      json: { ...command, id: sent.current.id },
      timeoutMs: IMPORTING_MS,
    });
    if (reply.ok) return onDone();
    setSending(false);
    setError(reply.error.message);
    if (reply.error.code === "conflict") onStale();
  };

  return (
    <div class="card calling">
      <h3>What will change</h3>
      <ul class="roster-changes">
        {[...changes(plan, wishes)].map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      {gms.length > 0 && <p class="warning">As a GM, {gms.join(", ")} will see every secret.</p>}
      <CardsToPull game={game} cards={plan.cards} />
      <Cautions of={plan.warnings} />
      <div class="stack tight">
        {missing.length > 0 && (
          <Toggle
            label="Free the seats of those who are not on this sheet"
            value={wishes.free_missing ?? plan.free_missing}
            onChange={(free_missing) => onWish({ free_missing })}
          />
        )}
        {(game.status !== "lobby" || !plan.use_spares) && (
          <Toggle
            label="Give out the unused seats: nobody is playing on their cards"
            value={wishes.use_spares ?? plan.use_spares}
            onChange={(use_spares) => onWish({ use_spares })}
          />
        )}
        {plan.opened.length > 0 && (
          <Toggle
            label={`Give out the seats whose cards have been opened on a phone: ${some(plan.opened.map(({ name }) => name))}`}
            value={wishes.use_opened ?? false}
            onChange={(use_opened) => onWish({ use_opened })}
          />
        )}
        {spares > 0 && (
          <Toggle
            label="Remove the seats that are left over"
            value={wishes.remove_spares ?? false}
            onChange={(remove_spares) => onWish({ remove_spares })}
          />
        )}
      </div>
      <Warnings of={[error]} />
      <div class="row">
        <Button
          class="primary"
          off={!ready || unanswered > 0 || !command || isIdle || sending}
          onClick={send}
        >
          {sending ? "Importing…" : `Import ${counted(plan.people.length, "person", "people")}`}
        </Button>
        <span class="muted" role="status">
          {unanswered > 0
            ? `First answer ${unanswered > 1 ? `the ${unanswered} questions` : "the question"} at the top.`
            : !command
              ? "First say, above, who has a card already."
              : isIdle && "The seats already match this sheet."}
        </span>
      </div>
    </div>
  );
}

function* changes(plan: Plan, wishes: Wishes): Generator<string> {
  const named = (change: string) =>
    plan.people.filter((each) => each.change === change).map(({ name }) => name);
  const people = (names: string[], one: string, many: string) =>
    counted(names.length, `person ${one}`, `people ${many}`);
  const [fresh, same] = [named("new"), named("none")];
  const changed = [...named("moved"), ...named("renamed")];
  const gone = plan.missing.map(({ name }) => name);

  if (fresh.length) yield `${people(fresh, "gets a seat", "get seats")}.`;
  if (same.length)
    yield `${people(same, "keeps their seat and card", "keep their seats and cards")}.`;
  if (changed.length) {
    yield `Moved or renamed: ${some(changed)}. Their cards keep working.`;
  }
  if (gone.length) {
    const fate = plan.free_missing ? "Their cards stop working." : "They keep their seats.";
    yield `Not on this sheet: ${gone.join(", ")}. ${fate}`;
  }
  if (plan.added) yield `${counted(plan.added, "seat is", "seats are")} added to make room.`;
  if (plan.spares) {
    const fate = wishes.remove_spares
      ? "removed for good, with their parts"
      : "kept for latecomers, under their parts’ names";
    yield `${counted(plan.spares, "seat is", "seats are")} left over, and ${fate}.`;
  }
}
