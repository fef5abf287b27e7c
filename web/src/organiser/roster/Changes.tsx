import { useRef, useState } from "preact/hooks";
import { ask, newId } from "../../connection/http";
import { Button } from "../../widgets/Do";
import { Toggle } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import type { Game } from "../game";
import { Warnings } from "../Warnings";
import { Cautions } from "./Cautions";
import type { Plan, Wishes } from "./shapes";
import { some } from "./words";

const IMPORTING_MS = 60_000;

interface Props {
  game: Game;
  plan: Plan;
  wishes: Wishes;
  ready: boolean;
  onWish: (more: Wishes) => void;
  onStale: () => void;
  onDone: () => void;
}

export function Changes({ game, plan, wishes, ready, onWish, onStale, onDone }: Props) {
  const [trouble, setTrouble] = useState("");
  const [sending, setSending] = useState(false);
  const sent = useRef({ text: "", id: "" });
  const { command, missing, spares } = plan;
  const isIdle = command !== null && !command.seats.length && !command.revoke.length;

  const send = async () => {
    // Sent twice unchanged, it keeps its id and so happens once.
    const text = JSON.stringify(command);
    if (sent.current.text !== text) sent.current = { text, id: newId() };
    setSending(true);
    const reply = await ask(`/games/${game.id}/roster`, {
      json: { ...command, id: sent.current.id },
      patience: IMPORTING_MS,
    });
    if (reply.ok) return onDone();
    setSending(false);
    setTrouble(reply.error.message);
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
        {spares > 0 && (
          <Toggle
            label="Remove the seats that are left over"
            value={wishes.remove_spares ?? false}
            onChange={(remove_spares) => onWish({ remove_spares })}
          />
        )}
      </div>
      <Warnings of={[trouble]} />
      <div class="row">
        <Button class="primary" off={!ready || !command || isIdle || sending} onClick={send}>
          {sending ? "Importing…" : `Import ${counted(plan.people.length, "person", "people")}`}
        </Button>
        <span class="muted" role="status">
          {!command && "First say, above, who has a card already."}
          {isIdle && "The seats already match this sheet."}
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
  const gms = plan.people.filter(({ role, was }) => role === "gm" && !was).map(({ name }) => name);
  const gone = plan.missing.map(({ name }) => name);

  if (fresh.length) yield `${people(fresh, "gets a seat", "get seats")}.`;
  if (gms.length) yield `As a GM, ${gms.join(", ")} will see every secret.`;
  if (same.length)
    yield `${people(same, "keeps their seat and card", "keep their seats and cards")}.`;
  if (changed.length) {
    yield `Moved or renamed: ${some(changed)}. Their cards keep working, but are best reprinted.`;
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
