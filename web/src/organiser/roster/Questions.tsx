import { tr } from "../../i18n";
import { Button, quoted } from "../../widgets";
import { Choice, Select } from "../../widgets/fields";
import { byId } from "../game";
import { peopleCount } from "../words";
import type { Answers } from "./Columns";
import type { Reading } from "./protocol";
import type { Planning } from "./usePlanning";
import { keyOf, placeOf, rowWith, sideOptions } from "./words";

const NOBODY = "nobody";

export function FactionNames({ game, plan, options, field }: Planning) {
  const chosen = new Map(Object.entries(options.factions ?? {}));
  const unknown = plan.factions.filter(({ name, exact }) => !exact || chosen.has(name));
  if (!unknown.length) return null;
  return (
    <div class="card calling">
      <h3>{tr("Which factions are these?")}</h3>
      <p class="muted">{tr("The sheet has names that this game does not.")}</p>
      <div class="roster-fields">
        {unknown.map(({ name, people, side }) => (
          <Select
            key={name}
            label={`${quoted(name)}, ${peopleCount(people)}`}
            none={tr("Spread them evenly")}
            options={sideOptions(game)}
            value={chosen.has(name) ? chosen.get(name) : side}
            onChange={(to) =>
              field("factions").onChange({ ...options.factions, [name]: to || null })
            }
          />
        ))}
      </div>
    </div>
  );
}

export function SamePerson({ game, plan, people, overrides, busy, override }: Planning) {
  if (!plan.questions.length) return null;
  return (
    <div class="card calling">
      <h3>{tr("Do these people have a card already?")}</h3>
      <p class="muted">{tr("The same person keeps their card. Someone else gets a new one.")}</p>
      {plan.questions.map(({ person, seats, answer }) => (
        <Choice
          key={keyOf(people[person])}
          label={rowWith(people[person]?.row ?? 0, people[person]?.name ?? "")}
          options={[...seats.map(({ id }) => id), NOBODY]}
          show={(option) => {
            const seat = byId(seats, option);
            return seat
              ? tr("Same as {name} ({place})", { name: seat.name, place: placeOf(game, seat) })
              : tr("Someone else");
          }}
          value={busy ? (overrides[keyOf(people[person])]?.same_as ?? answer) : answer}
          onChange={(same_as) => override(people[person], { same_as })}
        />
      ))}
    </div>
  );
}

interface Props {
  questions: Reading["questions"];
  busy: boolean;
  onAnswer: (answers: Answers) => void;
}

export function ColumnQuestions({ questions, busy, onAnswer }: Props) {
  return questions.map(({ text, options }) => (
    <fieldset key={text} class="card calling roster-question">
      <legend class="unseen">{text}</legend>
      <p aria-hidden="true" dir="auto">
        {text}
      </p>
      <div class="row">
        {Object.entries(options).map(([label, answers]) => (
          <Button key={label} off={busy} onClick={() => onAnswer(answers)}>
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  ));
}
