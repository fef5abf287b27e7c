import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./buttons";
import { titled } from "./words";

export const NAME_LENGTH = 80;
const TEXT_LENGTH = 2_000;

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

let fields = 0;

/** Preact's `useId` counts afresh in each sheet, which would tie a label to the wrong field. */
function useFieldId(): string {
  return useState(() => `field-${++fields}`)[0];
}

interface TextProps extends Field<string> {
  hint?: string;
  long?: boolean;
  most?: number;
  type?: "time";
  /** For addresses and codes, which a keyboard must neither capitalise nor correct. */
  verbatim?: boolean;
}

export function TextField({ label, value, onChange, hint, long, most, type, verbatim }: TextProps) {
  const id = useFieldId();
  const common = {
    id,
    value,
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
        <input type={type ?? "text"} autocomplete="off" {...common} />
      )}
    </div>
  );
}

type ChoiceProps<T> = Field<T | null> & {
  options: readonly T[];
  show?: (option: T) => ComponentChildren;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  class?: string;
};

/** Radio buttons that look like buttons. */
export function Choice<T extends string | number>(
  props: Omit<ChoiceProps<T>, "onChange"> & { onChange: (value: T) => void },
) {
  const { label, value, onChange, options, show = (option) => titled(String(option)) } = props;
  const name = useFieldId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend class={props.bare ? "unseen" : ""}>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option} class={option === value ? "chosen" : ""} data-option={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{show(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select(props: Field<string> & { options: [string, string][]; bare?: boolean }) {
  const id = useFieldId();
  return (
    <div class="field">
      <label for={id} class={props.bare ? "unseen" : ""}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}

type StepperProps = Field<number> & { least?: number; most?: number; children?: ComponentChildren };

export function Stepper({ label, value, onChange, least = 0, most = 999, children }: StepperProps) {
  const step = (to: number, words: string, sign: string, off: boolean) => (
    <Button
      repeats
      label={`${label}: ${words}`}
      meaning={`${to}`}
      off={off}
      onClick={() => onChange(to)}
    >
      {sign}
    </Button>
  );
  return (
    <div class="stepper">
      <span>{children ?? label}</span>
      {step(value - 1, "one less", "−", value <= least)}
      <output aria-label={label}>{String(value).replace("-", "−")}</output>
      {step(value + 1, "one more", "+", value >= most)}
    </div>
  );
}
