/** A number that can be fixed, or looked up from another. */

import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { Toggle } from "../../widgets/fields";
import { type InputProps, useEditor } from "./context";
import { Labelled, NumberBox, numberIn, optionsFor } from "./inputs";
import type { Many, Reference, Table } from "./protocol";
import { thingsFor } from "./references";
import { fieldOf, isValues, listIn, textIn, type Values, valuesIn, withKey } from "./shapes";
import { inWords, missing } from "./summaries";

const USUAL_ROWS = 5;
const MOST_ROWS_AT_FIRST = 21;

export function AmountInput(props: InputProps & { lookup: Table }) {
  const { field, value, path, set, lookup } = props;
  const editor = useEditor();
  const shapeOf = (key: string) => fieldOf(lookup, key)?.shape;
  const reference = shapeOf("of") as Reference;
  const looked = isValues(value) ? value : undefined;
  const of = looked && textIn(looked.of);
  const options = optionsFor(editor, reference, path);
  const source = options.find((option) => option.value === of);
  const name = source?.label ?? inWords(of ?? "");

  const firstRows = () => {
    const things = thingsFor(editor, reference);
    const { max, segments } = valuesIn(things.find((thing) => thing.id === of)?.value);
    const all = Number(max ?? segments) + 1;
    const length = all > 1 && all <= MOST_ROWS_AT_FIRST ? all : USUAL_ROWS;
    return Array.from({ length }, (_, index) => index);
  };

  /** The number in the box stays there, as the multiplier or as the fixed number. */
  const workOutFrom = (chosen: string) => {
    if (chosen === "=") set(looked?.times ?? field.default ?? 1);
    else if (looked) set({ ...looked, of: chosen });
    else set(withKey({ of: chosen }, "times", value && value !== 1 ? value : undefined));
  };

  return (
    <Labelled {...props}>
      {(attributes) => (
        <>
          <div class="amount-input">
            {looked ? (
              <span class="line">
                <NumberBox
                  {...attributes}
                  aria-invalid={typeof looked.times === "string" || undefined}
                  placeholder="1"
                  value={looked.times ?? 1}
                  set={(times) => set(withKey(looked, "times", times === 1 ? undefined : times))}
                />
                <span aria-hidden="true">×</span>
              </span>
            ) : (
              <NumberBox
                {...attributes}
                placeholder={field.unset || String(field.default ?? "")}
                value={value}
                set={set}
              />
            )}
            <select
              aria-label={tr("{field}: worked out from", { field: field.label })}
              value={of ?? "="}
              onChange={({ currentTarget }) => workOutFrom(currentTarget.value)}
            >
              <option value="=">{tr("Fixed number")}</option>
              {looked && !source && <option value={of}>{missing(of ?? "")}</option>}
              <optgroup label={tr("Multiplied by, or looked up from")}>
                {options
                  .filter((option) => option.offered || option === source)
                  .map((option) => (
                    <option key={option.value} value={option.value}>
                      {option.label}
                    </option>
                  ))}
              </optgroup>
            </select>
          </div>
          {looked && (
            <Toggle
              label={tr("Look {name} up in a table", { name })}
              value={listIn(looked.table).length > 0}
              onChange={(on) => set(withKey(looked, "table", on ? firstRows() : undefined))}
            />
          )}
          {looked && listIn(looked.table).length > 0 && (
            <LookupTable looked={looked} name={name} many={shapeOf("table") as Many} set={set} />
          )}
        </>
      )}
    </Labelled>
  );
}

/** A box for each value of the source, so that Tab runs along the track. */
function LookupTable(props: { looked: Values; name: string; many: Many; set: InputProps["set"] }) {
  const { looked, name, many } = props;
  const rows = listIn(looked.table);
  const [last, most] = [rows.length - 1, many.most ?? Infinity];
  const put = (table: unknown[]) => props.set({ ...looked, table });
  /** A row or a column from a spreadsheet fills the boxes from here on. */
  const paste = (at: number, event: ClipboardEvent) => {
    const cells = (event.clipboardData?.getData("text") ?? "").trim().split(/[,;]?\s+|;/);
    if (cells.length < 2) return;
    event.preventDefault();
    (event.target as HTMLElement).blur();
    const pasted = cells.map((cell) => numberIn(cell) ?? "");
    put([...rows.slice(0, at), ...pasted, ...rows.slice(at + pasted.length)].slice(0, most));
  };
  return (
    <div class="lookup">
      <div class="lookup-rows">
        {rows.map((row, at) => (
          <div key={at}>
            <small aria-hidden="true">
              {at === last ? tr("At {value}+", { value: at }) : tr("At {value}", { value: at })}
            </small>
            <NumberBox
              aria-label={
                at === last
                  ? tr("With {name} at {value} or more", { name, value: at })
                  : tr("With {name} at {value}", { name, value: at })
              }
              aria-invalid={!Number.isInteger(row) || undefined}
              value={row}
              onPaste={(event) => paste(at, event)}
              set={(next) => put(rows.map((each, other) => (other === at ? (next ?? "") : each)))}
            />
          </div>
        ))}
      </div>
      <div class="row small">
        <Button repeats off={rows.length >= most} onClick={() => put([...rows, rows[last]])}>
          {tr("Longer")}
        </Button>
        <Button repeats off={!last} onClick={() => put(rows.slice(0, -1))}>
          {tr("Shorter")}
        </Button>
      </div>
    </div>
  );
}
