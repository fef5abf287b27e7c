export const OPEN_DIALOG = "sheet";

/** What a seat keeps in this browser, so that a reload loses nothing. Storage may be missing. */
export class LocalStore {
  private readonly prefix: string;
  private readonly cache = new Map<string, unknown>();
  private cleared = false;

  constructor(seat: string) {
    this.prefix = `roundkeeper:1:${seat}:`;
  }

  get<T>(key: string, otherwise: T): T {
    if (!this.cache.has(key)) {
      const text = attempt(() => localStorage.getItem(this.prefix + key));
      this.cache.set(key, text ? attempt(() => JSON.parse(text)) : undefined);
    }
    return (this.cache.get(key) as T | undefined) ?? otherwise;
  }

  put(key: string, value: unknown): void {
    this.cache.set(key, value);
    if (this.cleared) return;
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
    this.put(OPEN_DIALOG, undefined);
  }

  clear(): void {
    this.cleared = true;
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
