import { useState } from "preact/hooks";
import { number } from "../../../i18n";
import { Stepper, type StepperProps } from "../../../widgets/fields";

export const LARGEST = 1_000_000_000;
/** The mark between thousands, which in German is a stop. */
const THOUSANDS = number(LARGEST).charAt(1);

/** A stepper that can also be typed in, since a club may count in thousands. */
export function Amount({ label, onChange, least = 0, most = LARGEST, ...rest }: StepperProps) {
  const value = rest.value ?? 0;
  // What is being typed may not be a number yet, as "-" is not.
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    const digits = text.replace("−", "-").replaceAll(THOUSANDS, "").replace(/\s/g, "");
    const read = Number.parseInt(digits, 10) || 0;
    const within = Math.max(least, Math.min(most, read));
    setTyped(within === read ? text : undefined);
    onChange(within);
  };
  const step = (to: number) => {
    setTyped(undefined);
    onChange(Math.min(most, to));
  };
  const input = (
    <input
      aria-label={label}
      inputMode={least < 0 ? "text" : "numeric"}
      autocomplete="off"
      value={typed ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
  return (
    <Stepper {...rest} label={label} least={least} most={most} input={input} onChange={step} />
  );
}

/** Real dice as a GM types them, or undefined for none. The server checks them. */
export function facesIn(text: string): number[] | undefined {
  return text.match(/\d+/g)?.map(Number);
}
