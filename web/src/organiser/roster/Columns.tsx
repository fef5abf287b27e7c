import { useState } from "preact/hooks";
import { tr, trc, trn } from "../../i18n";
import { Button } from "../../widgets";
import { Select } from "../../widgets/fields";
import { Cautions } from "./Cautions";
import type { Reading } from "./protocol";
import { rowWith } from "./words";

/** What some columns hold, by their keys. */
export type Answers = Record<string, string>;

/** How to read the file, as it goes in a query. */
export type FormatChoices = Partial<
  Record<"sheet" | "encoding" | "separator" | "headings", string>
>;

const MEANINGS = Object.entries({
  unused: tr("Not used"),
  name: tr("Whole name"),
  first: tr("First name"),
  last: tr("Last name"),
  members: tr("Names, in the faction above"),
  faction: tr("Faction"),
  ranked: tr("Factions, first choice first"),
  blocks: tr("Faction, once for a block"),
  character: tr("Character"),
  role: tr("Player or GM"),
  status: tr("Coming or cancelled"),
  guests: tr("Guests that they bring"),
  tickets: tr("People, with themselves"),
});

const SEPARATORS = Object.entries({
  comma: tr("Commas"),
  semicolon: tr("Semicolons"),
  tab: trc("between columns", "Tabs"),
  bar: tr("Upright bars"),
  spaces: tr("Runs of spaces"),
  none: tr("Nothing: one name a line"),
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
      <h3>{tr("How it was read")}</h3>
      <Cautions of={reading.warnings.slice(reading.questions.length)} />
      <Format reading={reading} choices={choices} onChange={onChange} />
      <ul class="roster-columns">
        {shown.map((column) => {
          const at = reading.columns.indexOf(column);
          return (
            <li key={column.letter} data-used={meanings[at] !== "unused"}>
              <Select
                label={
                  column.heading
                    ? tr("Column {letter}: {heading}", {
                        letter: column.letter,
                        heading: column.heading,
                      })
                    : tr("Column {letter}", { letter: column.letter })
                }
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
          {tr("Only names, factions, characters and roles are kept. The file is not.")}
        </small>
        {folded && (
          <Button onClick={() => setUnfolded(true)}>
            {trn(
              "Show {count} unused column",
              "Show {count} unused columns",
              filled.length - shown.length,
            )}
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
          label={trc("of a workbook", "Sheet")}
          options={reading.sheets.map((name) => [name, name])}
          value={choices.sheet ?? reading.sheet}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      <Select
        label={tr("Headings")}
        options={[
          ["0", tr("There are none")],
          ...reading.top_rows.map(([n, text]): [string, string] => [`${n}`, rowWith(n, text)]),
        ]}
        value={choices.headings ?? `${reading.headings}`}
        onChange={(headings) => onChange({ ...choices, headings })}
      />
      {reading.separator && (
        <Select
          label={tr("Between columns")}
          options={SEPARATORS}
          value={choices.separator ?? reading.separator}
          onChange={(separator) => onChange({ ...aboveHeadings, separator })}
        />
      )}
      {reading.encoding && (
        <Select
          label={tr("Encoding")}
          options={Object.entries(reading.encodings)}
          value={choices.encoding ?? reading.encoding}
          onChange={(encoding) => onChange({ ...choices, encoding })}
        />
      )}
    </div>
  );
}
