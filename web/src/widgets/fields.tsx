import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../i18n";
import { Button } from "./buttons";
import { titled } from "./words";

export const NAME_LENGTH = 80;
export const TEXT_LENGTH = 2_000;

/** The props of a group of fields that edits one value. */
export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

export interface FieldProps<T> {
  label: string;
  value: T | null | undefined;
  onChange: (value: T) => void;
}

let fields = 0;

/** Preact's `useId` counts afresh in each dialog, which would tie a label to the wrong field. */
function useFieldId(): string {
  return useState(() => `field-${++fields}`)[0];
}

interface TextProps extends FieldProps<string> {
  hint?: string;
  long?: boolean;
  most?: number;
  type?: "time";
  inputMode?: "numeric";
  /** For addresses and codes, which a keyboard must neither capitalise nor correct. */
  verbatim?: boolean;
}

export function TextField(props: TextProps) {
  const { label, value, onChange, hint, long, most, type, inputMode, verbatim } = props;
  const id = useFieldId();
  const common = {
    id,
    value: value ?? "",
    placeholder: hint,
    maxLength: most ?? TEXT_LENGTH,
    ...(verbatim && { autocapitalize: "off" as const, spellcheck: false }),
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {long ? (
        <textarea rows={2} {...common} />
      ) : (
        <input type={type ?? "text"} inputMode={inputMode} autocomplete="off" {...common} />
      )}
    </div>
  );
}

export function NameField(props: TextProps) {
  return <TextField most={NAME_LENGTH} {...props} />;
}

/** An option is its own value, or else something whose `id` is. */
type Option<T> = T | { id: T; name?: string };

interface OptionsProps<O> {
  options: readonly O[];
  /** How an option is drawn, if not by its name. */
  show?: (option: O) => ComponentChildren;
  class?: string;
}

function idOf<T extends string | number>(option: Option<T>): T {
  return typeof option === "object" ? option.id : option;
}

function nameOf(option: Option<string | number>): string | undefined {
  return typeof option === "object" ? option.name : titled(String(option));
}

/** Options from a table of names by id. */
export function optionsIn<T extends string>(names: Record<T, string>): { id: T; name: string }[] {
  return (Object.keys(names) as T[]).map((id) => ({ id, name: names[id] }));
}

/** Radio buttons that look like buttons. `bare` leaves the label to screen readers. */
export function Choice<T extends string | number, const O extends Option<T> = T>(
  props: FieldProps<T> & OptionsProps<O> & { bare?: boolean },
) {
  const { label, value, onChange, options, show = nameOf } = props;
  const name = useFieldId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class={props.bare ? "unseen" : ""}>{label}</legend>
      <div>
        {options.map((option) => {
          const id = idOf<T>(option);
          return (
            <label key={id} class={id === value ? "chosen" : ""} data-option={id}>
              <input
                type="radio"
                name={name}
                checked={id === value}
                onChange={() => onChange(id)}
              />
              <span>{show(option)}</span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Any number of the options. */
export function Picks<T extends string, const O extends Option<T> = T>(
  props: FieldProps<T[]> & OptionsProps<O>,
) {
  const { label, onChange, options, show = nameOf } = props;
  const value = props.value ?? [];
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={`picks ${props.class ?? ""}`}>
        {options.map((option) => {
          const id = idOf<T>(option);
          const toggled = value.includes(id) ? value.filter((each) => each !== id) : [...value, id];
          return (
            <Button key={id} pressed={value.includes(id)} onClick={() => onChange(toggled)}>
              <span>{show(option)}</span>
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}

interface SelectProps extends FieldProps<string> {
  options: ([id: string, name: string] | { id: string; name: string })[];
  /** The name of a first option, whose value is empty. */
  none?: string;
  bare?: boolean;
}

export function Select({ label, value, onChange, options, none, bare }: SelectProps) {
  const id = useFieldId();
  const pairs = options.map((each) => (Array.isArray(each) ? each : [each.id, each.name]));
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : ""}>
        {label}
      </label>
      <select id={id} value={value ?? ""} onChange={(event) => onChange(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {pairs.map(([key, name]) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="line toggle">
      <input type="checkbox" checked={value ?? false} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

export type StepperProps = FieldProps<number> & {
  least?: number;
  most?: number;
  children?: ComponentChildren;
  /** Goes between the buttons, in place of the number. */
  input?: ComponentChildren;
};

export function Stepper({ label, onChange, least = 0, most = 999, ...rest }: StepperProps) {
  const value = rest.value ?? 0;
  const step = (to: number, words: string, sign: string, off: boolean) => (
    <Button repeats label={words} meaning={`${to}`} off={off} onClick={() => onChange(to)}>
      {sign}
    </Button>
  );
  return (
    <div class="line stepper">
      <span>{rest.children ?? label}</span>
      {step(value - 1, tr("{label}: one less", { label }), "−", value <= least)}
      {rest.input ?? <output aria-label={label}>{String(value).replace("-", "−")}</output>}
      {step(value + 1, tr("{label}: one more", { label }), "+", value >= most)}
    </div>
  );
}
