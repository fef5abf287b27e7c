import { alphabetically, dated, number, tr, trn } from "../i18n";

export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** In lower case, with no accents or ligatures: “Straße” becomes “strasse”. */
export function plainLetters(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[ßæœ]/g, (letter) => ({ ß: "ss", æ: "ae" })[letter] ?? "oe");
}

/** Someone's words, in the language's quotation marks. */
export function quoted(text: string): string {
  return tr("“{text}”", { text });
}

/** As in "Supplies: 3". French puts a space before the colon. */
export function labelled(label: string, value: string | number): string {
  return tr("{label}: {value}", { label, value });
}

/** As in "3 of 8". */
export function outOf(part: number, whole: number): string {
  return tr("{part} of {whole}", { part, whole });
}

export function diceCount(count: number): string {
  return trn("{count} die", "{count} dice", count);
}

export function signed(count: number): string {
  return count < 0 ? `−${number(-count)}` : `+${number(count)}`;
}

/** As on a stopwatch. It rounds up, so that 0:00 means that time is up. */
export function stopwatch(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const two = (part: number) => String(Math.floor(part)).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${start}:${two(seconds % 60)}`;
}

export function span(ms: number): string {
  if (ms < 60_000) return tr("{seconds} s", { seconds: Math.round(ms / 1000) });
  const minutes = Math.round(ms / 60_000);
  if (minutes < 90) return tr("{minutes} min", { minutes });
  const hours = Math.floor(minutes / 60);
  if (minutes % 60 === 0) return tr("{hours} h", { hours });
  return tr("{hours} h {minutes} min", { hours, minutes: minutes % 60 });
}

export function timeOfDay(wallMs: number): string {
  return dated(wallMs, { hour: "numeric", minute: "2-digit" });
}

export function percent(fraction: string): number {
  const [part = 0, whole = 1] = fraction.split("/").map(Number);
  return (100 * part) / whole;
}

/** As in "12.5%". French and German put a space before the sign. */
export function percentage(hundredths: number): string {
  return number(hundredths / 100, { style: "percent", maximumFractionDigits: 1 });
}

export function fileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  if (kilobytes < 1000) return tr("{size} KB", { size: kilobytes });
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return tr("{size} MB", { size: number(kilobytes / 1024, tenths) });
}

/** A wall time, by this device's calendar. */
export function dateAndTime(wall: number): string {
  return dated(wall, { dateStyle: "medium", timeStyle: "short" });
}

/** Whatever their case and accents. */
export function includesText(text: string, sought: string): boolean {
  return plainLetters(text).includes(plainLetters(sought.trim()));
}

/** Joins the parts that are there with dots. */
export function dotted(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function byName(a: { name: string }, b: { name: string }): number {
  return alphabetically(a.name, b.name);
}
