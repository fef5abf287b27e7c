/** The controls for single values. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, trc } from "../../i18n";
import { isSetAround } from "./conditions";
import { anchor, type InputProps, type Problem, problemsAt, useEditor } from "./context";
import { Notes } from "./Notes";
import type { Option, Reference } from "./protocol";
import { thingsFor } from "./references";
import { type Path, type ScenarioDoc, valuesIn } from "./shapes";
import { missing, nameOf } from "./summaries";

export type Offer = Pick<Option, "value" | "label" | "offered">;

interface ControlAttributes {
  id: string;
  "aria-describedby": string;
  "aria-invalid": true | undefined;
}

/** A label, a control, its help and its problems. */
export function Labelled(
  props: InputProps & {
    own?: string;
    children: (attributes: ControlAttributes) => ComponentChildren;
  },
) {
  const { field, path, own, bare } = props;
  const found = problemsAt(useEditor(), path);
  const problems: Pick<Problem, "words" | "warning">[] = own ? [{ words: own }] : found;
  const at = anchor(path);
  const control = props.children({
    id: `${at}:input`,
    "aria-describedby": `${at}:notes`,
    "aria-invalid": problems.some((each) => !each.warning) || undefined,
  });
  const flag = field.shape.kind === "flag";
  return (
    <div id={at} class={field.help ? "setting helped" : "setting"} data-kind={field.shape.kind}>
      <label for={`${at}:input`} class={bare ? "unseen" : flag ? "line toggle" : undefined}>
        {flag && control}
        {field.label}
      </label>
      {!flag && control}
      <Notes id={`${at}:notes`} help={helpFor(props)} problems={problems} />
    </div>
  );
}

function helpFor({ field, value }: InputProps): string {
  const unusual = field.shape.kind === "number" && field.default && value !== field.default;
  if (!unusual) return field.help;
  return `${field.help} ${tr("Usually {number}.", { number: Number(field.default) })}`;
}

export function TextInput(props: InputProps) {
  const { field, set } = props;
  const text = String(props.value ?? "");
  const common = {
    value: text,
    dir: "auto" as const,
    placeholder: field.unset,
    onInput: (event: Event) => {
      const typed = (event.target as HTMLInputElement).value;
      const upload = field.shape.kind === "upload";
      set((upload ? typed.toLowerCase().replace(/\s/g, "-") : typed) || undefined);
    },
  };
  return (
    <Labelled {...props}>
      {(attributes) =>
        field.shape.kind === "prose" ? (
          <textarea
            rows={Math.min(10, Math.ceil(text.length / 70) + 1)}
            {...attributes}
            {...common}
          />
        ) : (
          <input type="text" autocomplete="off" {...attributes} {...common} />
        )
      }
    </Labelled>
  );
}

export function NumberInput(props: InputProps) {
  const { field, value, set } = props;
  const signed = field.shape.kind === "number" && field.shape.signed;
  return (
    <Labelled {...props}>
      {(attributes) => (
        <NumberBox
          inputMode={signed ? "text" : "decimal"}
          placeholder={field.unset || String(field.default ?? "")}
          value={value}
          set={set}
          {...attributes}
        />
      )}
    </Labelled>
  );
}

type BoxProps<T> = Partial<ControlAttributes> & {
  value: unknown;
  set: (value: T) => void;
  inputMode?: string;
  maxLength?: number;
  placeholder?: string;
  "aria-label"?: string;
  onPaste?: (event: ClipboardEvent) => void;
};

export function NumberBox({ set, ...box }: BoxProps<unknown>) {
  return <AsTyped {...box} set={(typed) => set(numberIn(typed))} />;
}

/** Kept as typed while it has the focus, or “1.” would become “1” and an empty field its default. */
export function AsTyped({ value, set, ...attributes }: BoxProps<string>) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      autocomplete="off"
      value={typed ?? String(value ?? "")}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        set(currentTarget.value);
      }}
      onBlur={() => setTyped(undefined)}
      {...attributes}
    />
  );
}

/** What is not a number is kept as typed, for the server to say so. “1,000” could be either. */
export function numberIn(typed: string): number | string | undefined {
  const text = typed
    .trim()
    .replace("−", "-")
    .replace(/,(\d{0,2})$/, ".$1");
  return /^[+-]?(\d{1,15}\.?\d*|\.\d+)$/.test(text) ? Number(text) : text || undefined;
}

export function FlagInput(props: InputProps) {
  const on = props.value === true;
  return (
    <Labelled {...props}>
      {(attributes) => (
        <input type="checkbox" checked={on} onChange={() => props.set(!on)} {...attributes} />
      )}
    </Labelled>
  );
}

export function ChoiceInput(props: InputProps & { options: Offer[] }) {
  const { field, value, set, options } = props;
  const chosen = options.findIndex((option) => option.value === value);
  const lost = chosen < 0 && value !== undefined && value !== "";
  const optional = !field.required && field.default === null;
  const gone = tr("This is not one of the choices. Choose another.");
  const own = lost ? gone : chosen < 0 && !optional ? tr("Choose one.") : "";
  return (
    <Labelled
      {...props}
      own={options.length || !own ? own : tr("There are none yet. Add one first.")}
    >
      {(attributes) => (
        <select
          value={lost ? "lost" : chosen}
          onChange={(event) => set(options[Number(event.currentTarget.value)]?.value)}
          {...attributes}
        >
          {lost && <option value="lost">{missing(String(value))}</option>}
          {(optional || (chosen < 0 && !lost)) && (
            <option value={-1}>
              {optional ? field.unset || trc("editor", "None") : tr("Choose…")}
            </option>
          )}
          {options.map(
            (option, index) =>
              (option.offered || index === chosen) && (
                <option key={index} value={index}>
                  {option.label}
                </option>
              ),
          )}
        </select>
      )}
    </Labelled>
  );
}

/** All that a reference can hold. Only what would make sense at its path is offered. */
export function optionsFor(doc: ScenarioDoc, reference: Reference, path: Path): Offer[] {
  const fixed = reference.options.map((option) => ({
    ...option,
    offered:
      !option.not_in.includes(String(path[0])) &&
      (!option.if_set || isSetAround(doc, path, String(option.value))),
  }));
  const wanted = Object.entries(reference.where);
  const things = thingsFor(doc, reference).map((thing) => ({
    value: thing.id,
    label: nameOf(doc, thing),
    offered: wanted.every(([key, value]) => valuesIn(thing.value)[key] === value),
  }));
  return [...fixed, ...things];
}
