import { type Command, fetchJson } from "../../connection";
import { rich, tr, trn } from "../../i18n";
import { Button } from "../../widgets";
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
      <h3>{tr("What will change")}</h3>
      <ul class="roster-changes">
        {[...changes(plan, options)].map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      {gms.length > 0 && (
        <p class="warning">
          {tr("As a GM, {names} will see every secret.", { names: gms.join(", ") })}
        </p>
      )}
      <CardsToPull cards={plan.cards} />
      <Cautions of={plan.warnings} />
      <div class="stack tight">
        {missing.length > 0 && (
          <Toggle
            label={tr("Free the seats of those who are not on this sheet")}
            {...field("free_missing", plan.free_missing)}
          />
        )}
        {(game.status !== "lobby" || !plan.use_spares) && (
          <Toggle
            label={tr("Give out the unused seats: nobody is playing on their cards")}
            {...field("use_spares", plan.use_spares)}
          />
        )}
        {plan.opened.length > 0 && (
          <Toggle
            label={tr("Give out the seats whose cards have been opened on a phone: {names}", {
              names: someNames(plan.opened),
            })}
            {...field("use_opened")}
          />
        )}
        {spares > 0 && (
          <Toggle label={tr("Remove the seats that are left over")} {...field("remove_spares")} />
        )}
      </div>
      <Warnings of={[error]} />
      <div class="row">
        <Button
          class="primary"
          off={!ready || unanswered > 0 || !command || isUnchanged || busy}
          onClick={send}
        >
          {busy
            ? tr("Importing…")
            : trn("Import {count} person", "Import {count} people", plan.people.length)}
        </Button>
        <span class="muted" role="status">
          {unanswered > 0
            ? trn(
                "First answer the question at the top.",
                "First answer the {count} questions at the top.",
                unanswered,
              )
            : !command
              ? tr("First say, above, who has a card already.")
              : isUnchanged && tr("The seats already match this sheet.")}
        </span>
      </div>
    </div>
  );
}

function* changes(plan: Plan, options: Options): Generator<string> {
  const named = (change: string) => plan.people.filter((each) => each.change === change);

  const [fresh, same] = [named("new"), named("none")];
  const changed = [...named("moved"), ...named("renamed")];
  const gone = plan.missing.map(({ name }) => name);

  if (fresh.length)
    yield trn("{count} person gets a seat.", "{count} people get seats.", fresh.length);
  if (same.length)
    yield trn(
      "{count} person keeps their seat and card.",
      "{count} people keep their seats and cards.",
      same.length,
    );
  if (changed.length) {
    yield tr("Moved or renamed: {names}. Their cards keep working.", { names: someNames(changed) });
  }
  if (gone.length) {
    const fate = plan.free_missing ? tr("Their cards stop working.") : tr("They keep their seats.");
    yield `${tr("Not on this sheet: {names}.", { names: gone.join(", ") })} ${fate}`;
  }
  if (plan.added)
    yield trn(
      "{count} seat is added to make room.",
      "{count} seats are added to make room.",
      plan.added,
    );
  if (plan.spares) {
    yield options.remove_spares
      ? trn(
          "{count} seat is left over, and removed for good, with its part.",
          "{count} seats are left over, and removed for good, with their parts.",
          plan.spares,
        )
      : trn(
          "{count} seat is left over, and kept for latecomers, under its part’s name.",
          "{count} seats are left over, and kept for latecomers, under their parts’ names.",
          plan.spares,
        );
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
            {some.map(({ seat, opened }) => {
              const card = (
                <>
                  <bdi>{seat.name}</bdi> ({placeOf(game, seat)})
                </>
              );
              return (
                <li key={seat.id}>
                  {opened ? rich("{card}, which has been opened on a phone", { card }) : card}
                </li>
              );
            })}
          </ul>
        </div>
      )
    );
  };
  return (
    <>
      {group(true, tr("These cards will stop working. Pull them from the pile:"))}
      {group(false, tr("These will still work, but read wrongly. Swap them for new prints:"))}
    </>
  );
}
