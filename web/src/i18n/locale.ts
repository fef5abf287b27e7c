/** A page has one language for as long as it is open. The server chooses it, with the shell. */
export const LANGUAGE = globalThis.document?.documentElement?.lang ?? "en";

const isEnglish = LANGUAGE.startsWith("en");
/** With the device's own region, if it has the language: Swiss German writes 1’000. */
const LOCALE =
  globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${LANGUAGE}-`)) ??
  (isEnglish ? "en-GB" : LANGUAGE);

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(LOCALE, options);
}

/** As in "a, b and c", or "a, b or c". */
export function listed(things: Iterable<string>, either = false): string {
  if (LANGUAGE === "en-XA") return [...things].join(", ");
  const type = either ? "disjunction" : "conjunction";
  return new Intl.ListFormat(isEnglish ? "en-GB" : LOCALE, { type }).format(things);
}

export function dated(wall: number, options: Intl.DateTimeFormatOptions): string {
  return new Date(wall).toLocaleString(LOCALE, options);
}

export const alphabetically = new Intl.Collator(LOCALE, { numeric: true }).compare;
