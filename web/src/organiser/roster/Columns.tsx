import { useState } from "preact/hooks";
import { Button, counted } from "../../widgets";
import { Select } from "../../widgets/fields";
import { Cautions } from "./Cautions";
import type { Reading } from "./protocol";

/** What some columns hold, by their keys. */
export type Answers = Record<string, string>;

/** How to read the file, as it goes in a query. */
export type FormatChoices = Partial<
  Record<"sheet" | "encoding" | "separator" | "headings", string>
>;

const MEANINGS = Object.entries({
  unused: "Not used",
  name: "Whole name",
  first: "First name",
  last: "Last name",
  members: "Names, in the faction above",
  faction: "Faction",
  ranked: "Factions, first choice first",
  blocks: "Faction, once for a block",
  character: "Character",
  role: "Player or GM",
  status: "Coming or cancelled",
  guests: "Guests that they bring",
  tickets: "People, with themselves",
});

const SEPARATORS = Object.entries({
  comma: "Commas",
  semicolon: "Semicolons",
  tab: "Tabs",
  bar: "Upright bars",
  spaces: "Runs of spaces",
  none: "Nothing: one name a line",
});

/** A ticket shop's export has dozens. Past this many, those not used are folded away. */
const FEW_COLUMNS = 8;

interface Props {
  reading: Reading;
  choices: FormatChoices;
  onChange: (choices: FormatChoices) => void;
}

interface ColumnsProps extends Props {
  answers: Answers;
  onAnswer: (more: Answers) => void;
}

export function Columns({ reading, choices, answers, onChange, onAnswer }: ColumnsProps) {
  const [unfolded, setUnfolded] = useState(false);
  const meanings = reading.columns.map(({ key, meaning }) => answers[key] ?? meaning);
  const filled = reading.columns.filter(({ heading, samples }) => heading || samples.length);
  const folded = filled.length > FEW_COLUMNS && !unfolded && reading.people.length > 0;
  const shown = folded ? filled.filter(({ meaning }) => meaning !== "unused") : filled;

  const choose = (at: number, meaning: string) => {
    setUnfolded(!folded);
    // The others that are in use are settled too, or they would be guessed at afresh.
    const after = reassigned(meanings, at, meaning);
    const settled = reading.columns.flatMap(({ key }, n) =>
      n === at || meanings[n] !== "unused" ? [[key, after[n]]] : [],
    );
    onAnswer(Object.fromEntries(settled));
  };
  return (
    <div class="card">
      <h3>How it was read</h3>
      <Cautions of={reading.warnings.slice(reading.questions.length)} />
      <Format reading={reading} choices={choices} onChange={onChange} />
      <ul class="roster-columns">
        {shown.map((column) => {
          const at = reading.columns.indexOf(column);
          return (
            <li key={column.letter} data-used={meanings[at] !== "unused"}>
              <Select
                label={`Column ${column.letter}${column.heading && `: ${column.heading}`}`}
                options={MEANINGS}
                value={meanings[at] ?? "unused"}
                onChange={(meaning) => choose(at, meaning)}
              />
              {column.samples.map((sample) => (
                <bdi key={sample}>{sample}</bdi>
              ))}
            </li>
          );
        })}
      </ul>
      <div class="row">
        <small class="grow muted">
          Only names, factions, characters and roles are kept. The file is not.
        </small>
        {folded && (
          <Button onClick={() => setUnfolded(true)}>
            Show {counted(filled.length - shown.length, "unused column")}
          </Button>
        )}
      </div>
    </div>
  );
}

const FACTIONS = ["faction", "ranked", "blocks"];

/** Gives one column a meaning. Any other whose meaning clashes with it becomes unused. */
function reassigned(meanings: string[], at: number, meaning: string): string[] {
  const excludes: Record<string, string[]> = {
    name: ["name", "first", "last", "members"],
    first: ["name", "first", "members"],
    last: ["name", "last", "members"],
    members: ["name", "first", "last"],
    faction: FACTIONS,
    ranked: FACTIONS,
    blocks: FACTIONS,
    status: [],
  };
  const excluded = excludes[meaning] ?? [meaning];
  return meanings.map((old, n) => (n === at ? meaning : excluded.includes(old) ? "unused" : old));
}

/** Changing a choice drops those that depend on it, so that the server guesses them afresh. */
function Format({ reading, choices, onChange }: Props) {
  const { headings: _headings, ...aboveHeadings } = choices;
  return (
    <div class="roster-fields">
      {reading.sheets.length > 1 && (
        <Select
          label="Sheet"
          options={reading.sheets.map((name) => [name, name])}
          value={choices.sheet ?? reading.sheet}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      <Select
        label="Headings"
        options={[
          ["0", "There are none"],
          ...reading.top_rows.map(([n, text]): [string, string] => [`${n}`, `Row ${n}: ${text}`]),
        ]}
        value={choices.headings ?? `${reading.headings}`}
        onChange={(headings) => onChange({ ...choices, headings })}
      />
      {reading.separator && (
        <Select
          label="Between columns"
          options={SEPARATORS}
          value={choices.separator ?? reading.separator}
          onChange={(separator) => onChange({ ...aboveHeadings, separator })}
        />
      )}
      {reading.encoding && (
        <Select
          label="Encoding"
          options={Object.entries(reading.encodings)}
          value={choices.encoding ?? reading.encoding}
          onChange={(encoding) => onChange({ ...choices, encoding })}
        />
      )}
    </div>
  );
}
