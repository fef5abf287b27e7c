import type { ComponentChildren } from "preact";
import { Button } from "./buttons";

interface Props<T> {
  label: string;
  options: readonly T[];
  show: (option: T) => ComponentChildren;
  value: readonly T[];
  onChange: (value: T[]) => void;
  class?: string;
}

/** Any number of the options. */
export function Picks<T extends string>({ label, options, show, value, ...rest }: Props<T>) {
  const toggled = (option: T) =>
    value.includes(option) ? value.filter((each) => each !== option) : [...value, option];
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={`picks ${rest.class ?? ""}`}>
        {options.map((option) => (
          <Button
            key={option}
            pressed={value.includes(option)}
            onClick={() => rest.onChange(toggled(option))}
          >
            <span>{show(option)}</span>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
