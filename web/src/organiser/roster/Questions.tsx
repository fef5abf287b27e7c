import { Choice, Select } from "../../widgets/fields";
import { counted } from "../../widgets/words";
import type { Game } from "../game";
import type { Person, Plan, Say, Wishes } from "./shapes";
import { keyOf, placeOf, sideOptions } from "./words";

const NOBODY = "nobody";

interface Props {
  game: Game;
  plan: Plan;
}

export function FactionNames(props: Props & { wishes: Wishes; onWish: (more: Wishes) => void }) {
  const { game, plan, wishes, onWish } = props;
  const chosen = new Map(Object.entries(wishes.factions ?? {}));
  const unknown = plan.factions.filter(({ name, exact }) => !exact || chosen.has(name));
  if (!unknown.length) return null;
  const options: [string, string][] = [["", "Spread them evenly"], ...sideOptions(game)];
  return (
    <div class="card calling">
      <h3>Which factions are these?</h3>
      <p class="muted">The sheet has names that this game does not.</p>
      <div class="roster-fields">
        {unknown.map(({ name, people, side }) => (
          <Select
            key={name}
            label={`“${name}”, ${counted(people, "person", "people")}`}
            options={options}
            value={(chosen.has(name) ? chosen.get(name) : side) ?? ""}
            onChange={(to) => onWish({ factions: { ...wishes.factions, [name]: to || null } })}
          />
        ))}
      </div>
    </div>
  );
}

type SameProps = Props & {
  people: Person[];
  said: Record<string, Say>;
  busy: boolean;
  onSay: (person: number, say: Say) => void;
};

export function SamePerson({ game, plan, people, said, busy, onSay }: SameProps) {
  if (!plan.questions.length) return null;
  return (
    <div class="card calling">
      <h3>Do these people have a card already?</h3>
      <p class="muted">The same person keeps their card. Someone else gets a new one.</p>
      {plan.questions.map(({ person, seats, answer }) => (
        <Choice
          key={keyOf(people[person])}
          label={`Row ${people[person]?.row}: ${people[person]?.name}`}
          options={[...seats.map(({ id }) => id), NOBODY]}
          show={(option) => {
            const seat = seats.find(({ id }) => id === option);
            return seat ? `Same as ${seat.name} (${placeOf(game, seat)})` : "Someone else";
          }}
          value={busy ? (said[keyOf(people[person])]?.same_as ?? answer) : answer}
          onChange={(same_as) => onSay(person, { same_as })}
        />
      ))}
    </div>
  );
}
