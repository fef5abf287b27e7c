import type { Move } from "../../connection";
import { tr } from "../../i18n";
import { Choice, Picks, Select, Stepper, TextField, Toggle } from "../../widgets/fields";
import { CROWD, FactionChoice } from "../factions/FactionChoice";

export type Ask = Move["asks"][number];
export type Answer = string | number | boolean | string[];

/**
 * What to send for a field: null while it is unfit, and undefined to leave it out.
 * The options can change after a draft is made, so the draft is checked against them.
 */
export function answerTo(ask: Ask, typed: Answer | undefined) {
  const text = typeof typed === "string" ? typed.trim() : "";
  switch (ask.sort) {
    case "text":
      return text || (ask.optional ? undefined : null);
    case "number":
      return Math.max(ask.least, Math.min(ask.most, typeof typed === "number" ? typed : ask.start));
    case "choice": {
      const offered = (value: unknown) => ask.options.some((option) => option.value === value);
      if (ask.many) return Array.isArray(typed) ? typed.filter(offered) : [];
      return offered(typed) ? typed : null;
    }
    case "yes_no":
      return typed === true;
    case "faction":
      return text || null;
    case "dice":
      return /^[\d\s,]*$/.test(text) ? text.match(/\d+/g)?.map(Number) : null;
  }
}

/** As a command's fields. An answer for “give.cash” goes under `cash` in `give`. */
export function asFields(answers: (readonly [string, unknown])[]) {
  const fields: Record<string, unknown> = {};
  for (const [path, answer] of answers) {
    if (answer === undefined) continue;
    const [name = path, key] = path.split(".");
    fields[name] = key ? { ...(fields[name] as object), [key]: answer } : answer;
  }
  return fields;
}

interface Props {
  ask: Ask;
  /** The faction whose panel it is. */
  own: string | null;
  typed: Answer | undefined;
  onChange: (answer: Answer) => void;
}

export function AskField({ ask, own, typed, onChange }: Props) {
  const answer = answerTo(ask, typed);
  const text = typeof typed === "string" ? typed : "";
  const field = { label: ask.label, onChange };
  switch (ask.sort) {
    case "text": {
      const label = ask.optional ? tr("{label} (optional)", { label: ask.label }) : ask.label;
      return <TextField {...field} label={label} long={ask.long} value={text} />;
    }
    case "number":
      return <Stepper {...field} least={ask.least} most={ask.most} value={answer as number} />;
    case "yes_no":
      return <Toggle {...field} value={answer as boolean} />;
    case "faction":
      return <FactionChoice {...field} except={own ?? undefined} value={text} />;
    case "dice":
      return (
        <>
          <TextField {...field} verbatim most={200} value={text} />
          <p class={`small ${answer === null ? "danger" : "muted"}`}>
            {tr(
              "Type the faces as numbers, with spaces between. Leave it empty to have them rolled.",
            )}
          </p>
        </>
      );
    case "choice": {
      const options = ask.options.map(({ value, label }) => ({ id: value, name: label }));
      if (!options.length)
        return (
          <p class="empty">
            {tr("{label}: there is nothing to choose from.", { label: ask.label })}
          </p>
        );
      if (ask.many)
        return <Picks class="roomy" {...field} options={options} value={answer as string[]} />;
      const one = { ...field, options, value: answer as string | null };
      return options.length > CROWD ? (
        <Select {...one} none={tr("Choose…")} />
      ) : (
        <Choice {...one} />
      );
    }
  }
}
