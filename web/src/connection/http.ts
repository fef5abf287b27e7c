import { LANGUAGE, tr } from "../i18n";
import type { Failure } from "./protocol";
import { failure } from "./replies";

export type Result<T> = (T & { ok: true }) | Failure;

export interface RequestOptions {
  method?: string;
  json?: unknown;
  file?: Blob;
  seat?: string;
  /** For a request that is known to be slow. */
  timeoutMs?: number;
}

export const TIMEOUT_MS = 15_000;
/** For a debrief or a replay: the server reads the whole log for it, one game at a time. */
export const WHOLE_LOG_MS = 120_000;

export const OFFLINE = failure(
  "offline",
  tr("The server did not answer. Check that you are on the game’s Wi-Fi."),
);

/** Calls the API. It never throws: getting no response is a failure like any other. */
export async function fetchJson<T>(path: string, options: RequestOptions = {}): Promise<Result<T>> {
  const { json, file, seat } = options;
  const body = file ?? (json === undefined ? undefined : JSON.stringify(json));
  const headers: Record<string, string> = { "Roundkeeper-Language": LANGUAGE };
  if (seat) headers["Roundkeeper-Seat"] = seat;
  if (body) headers["Content-Type"] = file ? "application/toml" : "application/json";
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), options.timeoutMs ?? TIMEOUT_MS);
  try {
    const method = options.method ?? (body ? "POST" : "GET");
    const { signal } = timeout;
    const response = await fetch(`/api/v1${path}`, { method, headers, body, signal });
    return { ...(await response.json()), ok: response.ok };
  } catch {
    return OFFLINE;
  } finally {
    clearTimeout(timer);
  }
}

/** `crypto.randomUUID` is missing on plain http, which is what a hall has. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
