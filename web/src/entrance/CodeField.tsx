import type { Editing } from "../widgets/fields";

/** For a code that is printed on a card, or shown for pairing. */
export function CodeField({ label, value, onChange }: Editing<string> & { label: string }) {
  return (
    <input
      class="code"
      aria-label={label}
      placeholder="XXXXX-XXXXX-XXXXX"
      autocapitalize="characters"
      autocomplete="off"
      spellcheck={false}
      required
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
