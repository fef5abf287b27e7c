import { type Failure, failure } from "./replies";

export type Answer<T> = (T & { ok: true }) | Failure;

interface Options {
  method?: string;
  json?: unknown;
  file?: Blob;
  seat?: string;
  /** In milliseconds, for what is known to be slow. */
  timeoutMs?: number;
}

const TIMEOUT_MS = 15_000;
const CHECKING_MS = 120_000;

const OFFLINE = failure(
  "offline",
  "The server did not answer. Check that you are on the game’s Wi-Fi.",
);
const TOO_LARGE_FOR_PROXY = failure(
  "too_large",
  "The proxy in front of the server will not pass a file this large.",
);

/** Never throws: no answer is a failure like any other. */
export async function ask<T>(path: string, options: Options = {}): Promise<Answer<T>> {
  const { json, file, seat } = options;
  const body = file ?? (json === undefined ? undefined : JSON.stringify(json));
  const headers: Record<string, string> = seat ? { "Roundkeeper-Seat": seat } : {};
  if (body) headers["Content-Type"] = file ? "application/toml" : "application/json";
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), options.timeoutMs ?? TIMEOUT_MS);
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
    return OFFLINE;
  } finally {
    clearTimeout(timer);
  }
}

interface Sending {
  seat?: string;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Like `ask`, for a large file: `fetch` cannot say how much has gone. */
export function putFile<T>(path: string, file: Blob, sending: Sending): Promise<Answer<T>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let timer = 0;
    // However long it takes in all, it fails only when nothing moves.
    const keepWaiting = (ms: number) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => request.abort(), ms);
    };
    request.open("PUT", `/api/v1${path}`);
    request.responseType = "json";
    if (sending.seat) request.setRequestHeader("Roundkeeper-Seat", sending.seat);
    request.upload.onprogress = ({ loaded, total }) => {
      keepWaiting(loaded < total ? 2 * TIMEOUT_MS : CHECKING_MS);
      sending.onProgress(total ? loaded / total : 1);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const unheard = request.status === 413 ? TOO_LARGE_FOR_PROXY : OFFLINE;
      resolve(typeof request.response?.ok === "boolean" ? request.response : unheard);
    };
    sending.signal.addEventListener("abort", () => request.abort());
    keepWaiting(CHECKING_MS);
    request.send(file);
  });
}

/** `crypto.randomUUID` is missing on plain http, which is what a hall has. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
