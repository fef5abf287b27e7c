import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../widgets";
import type { FieldProps } from "../../../widgets/fields";

const LARGEST = 1_000_000_000;

type Props = FieldProps<number> & { least?: number; most?: number; children?: ComponentChildren };

/** A stepper that can also be typed in, since a club may count in thousands. */
export function Amount({ label, onChange, least = 0, most = LARGEST, ...rest }: Props) {
  const value = rest.value ?? 0;
  // What is being typed may not be a number yet, as "-" is not.
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    const number = Number.parseInt(text.replace("−", "-").replace(/[ ,]/g, ""), 10) || 0;
    const within = Math.max(least, Math.min(most, number));
    setTyped(within === number ? text : undefined);
    onChange(within);
  };
  const step = (to: number, words: string, sign: string, off: boolean) => (
    <Button
      repeats
      label={`${label}: ${words}`}
      meaning={`${to}`}
      off={off}
      onClick={() => {
        setTyped(undefined);
        onChange(to);
      }}
    >
      {sign}
    </Button>
  );
  return (
    <div class="line stepper amount">
      <span>{rest.children ?? label}</span>
      {step(Math.min(most, value - 1), "one less", "−", value <= least)}
      <input
        aria-label={label}
        inputMode={least < 0 ? "text" : "numeric"}
        autocomplete="off"
        value={typed ?? value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {step(value + 1, "one more", "+", value >= most)}
    </div>
  );
}

/** Real dice as a GM types them, or undefined for none. The server checks them. */
export function facesIn(text: string): number[] | undefined {
  return text.match(/\d+/g)?.map(Number);
}
