export function titled(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function diceCount(count: number): string {
  return counted(count, "die", "dice");
}

export function signed(count: number): string {
  return count < 0 ? `−${-count}` : `+${count}`;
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
  if (ms < 60_000) return `${Math.round(ms / 1000)} s`;
  const minutes = Math.round(ms / 60_000);
  if (minutes < 90) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

export function timeOfDay(wallMs: number): string {
  return new Date(wallMs).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

export function percent(fraction: string): number {
  const [part = 0, whole = 1] = fraction.split("/").map(Number);
  return (100 * part) / whole;
}

export function fileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

/** A wall time, by this device's calendar. */
export function dateAndTime(wall: number): string {
  return new Date(wall).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** Whatever their case and accents. */
export function includesText(text: string, sought: string): boolean {
  const plain = (words: string) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(text).includes(plain(sought.trim()));
}

/** Joins the parts that are there with dots. */
export function dotted(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}
