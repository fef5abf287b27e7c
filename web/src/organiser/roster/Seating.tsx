import { useMemo, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import type { Game } from "../game";
import { Warnings } from "../Warnings";
import { Changes } from "./Changes";
import { LeftOut } from "./LeftOut";
import { Placings } from "./Placings";
import { FactionNames, SamePerson } from "./Questions";
import type { Person, Plan, Reading, Say, Wishes } from "./shapes";
import { useLatest } from "./useLatest";
import { keyOf } from "./words";

interface Props {
  game: Game;
  reading: Reading;
  /** False while the reading is out of date. */
  ready: boolean;
  onDone: () => void;
}

export function Seating({ game, reading, ready, onDone }: Props) {
  const [said, setSaid] = useState<Record<string, Say>>({});
  const [wishes, setWishes] = useState<Wishes>({});
  const { request, leftOut } = useMemo(
    () => sorted(reading, said, wishes),
    [reading, said, wishes],
  );
  const { last, error, busy, again } = useLatest(request, (json) =>
    ask<Plan>(`/games/${game.id}/roster/preview`, { json }),
  );
  const say = (who: Person, more: Say) =>
    setSaid({ ...said, [keyOf(who)]: { ...said[keyOf(who)], ...more } });
  const wish = (more: Wishes) => setWishes({ ...wishes, ...more });
  const sayOf = (index: number, more: Say) => say(last?.question.people[index] as Person, more);
  const plan = last?.answer.people.length ? last.answer : undefined;
  return (
    <>
      <LeftOut rows={leftOut} onSeat={(who) => say(who, { seated: true })} />
      {plan && (
        <>
          <FactionNames game={game} plan={plan} wishes={wishes} onWish={wish} />
          <SamePerson
            game={game}
            plan={plan}
            people={last?.question.people ?? []}
            said={said}
            busy={busy}
            onSay={sayOf}
          />
          <Placings game={game} plan={plan} onSay={sayOf} />
        </>
      )}
      {!last && busy && <p class="empty">Finding everyone a seat…</p>}
      {error && (
        <div class="stack">
          <Warnings of={[error]} />
          <Button onClick={again}>Try again</Button>
        </div>
      )}
      {plan && (
        <Changes
          game={game}
          plan={plan}
          wishes={wishes}
          ready={ready && !busy && !error}
          unanswered={reading.questions.length}
          onWish={wish}
          onStale={again}
          onDone={onDone}
        />
      )}
    </>
  );
}

/** Every row goes one way or the other, as the reader or else the organiser says. */
function sorted(reading: Reading, said: Record<string, Say>, wishes: Wishes) {
  const rows = [
    ...reading.people.map((person) => ({ row: person.row, text: person.name, reason: "", person })),
    ...reading.skipped,
  ].sort((one, other) => one.row - other.row);
  const people = [];
  const leftOut = [];
  for (const each of rows) {
    const { seated = !each.reason, ...more } = (each.person && said[keyOf(each.person)]) ?? {};
    if (seated && each.person) people.push({ ...each.person, ...more });
    else leftOut.push({ ...each, reason: each.reason || "You left them out." });
  }
  const left_out = leftOut.flatMap(({ person }) => (person && !person.despite ? person : []));
  const { form, choices } = reading;
  return { request: { ...wishes, people, left_out, form, choices }, leftOut };
}
