import { type Command, fetchJson } from "../../connection";
import { Button, counted } from "../../widgets";
import { Toggle } from "../../widgets/fields";
import { useIdempotencyKey, useMutation } from "../forms";
import { useGamePage } from "../game";
import { Warnings } from "../widgets";
import { Cautions } from "./Cautions";
import type { CardChange, Plan, Reading } from "./protocol";
import type { Options, Planning } from "./usePlanning";
import { placeOf, someNames } from "./words";

const IMPORTING_MS = 60_000;

type Props = Planning & { reading: Reading; ready: boolean; onDone: () => void };

export function Changes({ game, plan, options, field, refresh, reading, ready, onDone }: Props) {
  const unanswered = reading.questions.length;
  const { run, busy, error } = useMutation();
  const withId = useIdempotencyKey();
  const { missing, spares } = plan;
  const command = plan.command as Required<Extract<Command, { type: "roster.import" }>> | null;
  const isUnchanged =
    command !== null && !command.seats.length && !command.revoke.length && !command.decided;
  const gms = plan.people.filter(({ role, was }) => role === "gm" && !was).map(({ name }) => name);

  const send = async () => {
    const request = { json: withId({ ...command }), timeoutMs: IMPORTING_MS };
    const result = await run(
      fetchJson(`/games/${game.id}/roster`, request),
      ({ ok }) => ok && onDone(),
    );
    if (!result.ok && result.error.code === "conflict") void refresh();
  };

  return (
    <div class="card calling">
      <h3>What will change</h3>
      <ul class="roster-changes">
        {[...changes(plan, options)].map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      {gms.length > 0 && <p class="warning">As a GM, {gms.join(", ")} will see every secret.</p>}
      <CardsToPull cards={plan.cards} />
      <Cautions of={plan.warnings} />
      <div class="stack tight">
        {missing.length > 0 && (
          <Toggle
            label="Free the seats of those who are not on this sheet"
            {...field("free_missing", plan.free_missing)}
          />
        )}
        {(game.status !== "lobby" || !plan.use_spares) && (
          <Toggle
            label="Give out the unused seats: nobody is playing on their cards"
            {...field("use_spares", plan.use_spares)}
          />
        )}
        {plan.opened.length > 0 && (
          <Toggle
            label={`Give out the seats whose cards have been opened on a phone: ${someNames(plan.opened)}`}
            {...field("use_opened")}
          />
        )}
        {spares > 0 && (
          <Toggle label="Remove the seats that are left over" {...field("remove_spares")} />
        )}
      </div>
      <Warnings of={[error]} />
      <div class="row">
        <Button
          class="primary"
          off={!ready || unanswered > 0 || !command || isUnchanged || busy}
          onClick={send}
        >
          {busy ? "Importing…" : `Import ${counted(plan.people.length, "person", "people")}`}
        </Button>
        <span class="muted" role="status">
          {unanswered > 0
            ? `First answer ${unanswered > 1 ? `the ${unanswered} questions` : "the question"} at the top.`
            : !command
              ? "First say, above, who has a card already."
              : isUnchanged && "The seats already match this sheet."}
        </span>
      </div>
    </div>
  );
}

function* changes(plan: Plan, options: Options): Generator<string> {
  const named = (change: string) => plan.people.filter((each) => each.change === change);
  const people = (some: unknown[], one: string, many: string) =>
    counted(some.length, `person ${one}`, `people ${many}`);
  const [fresh, same] = [named("new"), named("none")];
  const changed = [...named("moved"), ...named("renamed")];
  const gone = plan.missing.map(({ name }) => name);

  if (fresh.length) yield `${people(fresh, "gets a seat", "get seats")}.`;
  if (same.length)
    yield `${people(same, "keeps their seat and card", "keep their seats and cards")}.`;
  if (changed.length) {
    yield `Moved or renamed: ${someNames(changed)}. Their cards keep working.`;
  }
  if (gone.length) {
    const fate = plan.free_missing ? "Their cards stop working." : "They keep their seats.";
    yield `Not on this sheet: ${gone.join(", ")}. ${fate}`;
  }
  if (plan.added) yield `${counted(plan.added, "seat is", "seats are")} added to make room.`;
  if (plan.spares) {
    const fate = options.remove_spares
      ? "removed for good, with their parts"
      : "kept for latecomers, under their parts’ names";
    yield `${counted(plan.spares, "seat is", "seats are")} left over, and ${fate}.`;
  }
}

/** The printed cards that the import changes, each named by what is printed on it. */
function CardsToPull({ cards }: { cards: CardChange[] }) {
  const { game } = useGamePage();
  const group = (stopping: boolean, title: string) => {
    const some = cards.filter(({ stops }) => stops === stopping);
    return (
      some.length > 0 && (
        <div class={stopping ? "warning stack tight" : "stack tight"}>
          <h4>{title}</h4>
          <ul class="roster-changes roster-cards">
            {some.map(({ seat, opened }) => (
              <li key={seat.id}>
                <bdi>{seat.name}</bdi> ({placeOf(game, seat)})
                {opened && ", which has been opened on a phone"}
              </li>
            ))}
          </ul>
        </div>
      )
    );
  };
  return (
    <>
      {group(true, "These cards will stop working. Pull them from the pile:")}
      {group(false, "These will still work, but read wrongly. Swap them for new prints:")}
    </>
  );
}
