export const OPEN_SHEET = "sheet";

/** What a seat keeps in this browser, so that a reload loses nothing. Storage may be missing. */
export class Pocket {
  private readonly prefix: string;
  private readonly held = new Map<string, unknown>();
  private emptied = false;

  constructor(seat: string) {
    this.prefix = `roundkeeper:1:${seat}:`;
  }

  get<T>(key: string, otherwise: T): T {
    if (!this.held.has(key)) {
      const text = attempt(() => localStorage.getItem(this.prefix + key));
      this.held.set(key, text ? attempt(() => JSON.parse(text)) : undefined);
    }
    return (this.held.get(key) as T | undefined) ?? otherwise;
  }

  put(key: string, value: unknown): void {
    this.held.set(key, value);
    if (this.emptied) return;
    attempt(() => {
      if (value === undefined) localStorage.removeItem(this.prefix + key);
      else localStorage.setItem(this.prefix + key, JSON.stringify(value));
    });
  }

  /** Drops a draft that was `sent`, but for any text that has been typed after it since. */
  finishDraft(key: string, sent: unknown): void {
    const now = this.get<unknown>(key, undefined);
    const isLonger = typeof sent === "string" && typeof now === "string" && now.startsWith(sent);
    this.put(key, (isLonger && now.slice(sent.length).trimStart()) || undefined);
    this.put(OPEN_SHEET, undefined);
  }

  empty(): void {
    this.emptied = true;
    attempt(() => {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(this.prefix)) localStorage.removeItem(key);
      }
    });
  }
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
