import { type Failure, failure } from "./replies";

export type Answer<T> = (T & { ok: true }) | Failure;

interface Options {
  method?: string;
  json?: unknown;
  file?: Blob;
  seat?: string;
}

const PATIENCE_MS = 15_000;

/** Never throws: no answer is a failure like any other. */
export async function ask<T>(path: string, options: Options = {}): Promise<Answer<T>> {
  const { json, file, seat } = options;
  const body = file ?? (json === undefined ? undefined : JSON.stringify(json));
  const headers: Record<string, string> = seat ? { "Roundkeeper-Seat": seat } : {};
  if (body) headers["Content-Type"] = file ? "application/toml" : "application/json";
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const method = options.method ?? (body ? "POST" : "GET");
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body,
      signal: giveUp.signal,
    });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return failure("offline", "The server did not answer. Check that you are on the game’s Wi-Fi.");
  } finally {
    clearTimeout(timer);
  }
}

/** `crypto.randomUUID` is missing on plain http, which is what a hall has. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
