import { LANGUAGE, tr } from "../i18n";
import { OFFLINE, type Result, TIMEOUT_MS } from "./http";
import { failure } from "./replies";

const CHECKING_MS = 120_000;
const TOO_LARGE_FOR_PROXY = failure(
  "too_large",
  tr("The proxy in front of the server will not pass a file this large."),
);

interface UploadOptions {
  seat?: string;
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

/** Like `fetchJson`, for a large file. It uses XMLHttpRequest, since `fetch` reports no progress. */
export function putFile<T>(path: string, file: Blob, options: UploadOptions): Promise<Result<T>> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let timer = 0;
    // It times out only when no progress is made, however long it takes in all.
    const resetTimeout = (ms: number) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => request.abort(), ms);
    };
    request.open("PUT", `/api/v1${path}`);
    request.responseType = "json";
    request.setRequestHeader("Roundkeeper-Language", LANGUAGE);
    if (options.seat) request.setRequestHeader("Roundkeeper-Seat", options.seat);
    request.upload.onprogress = ({ loaded, total }) => {
      resetTimeout(loaded < total ? 2 * TIMEOUT_MS : CHECKING_MS);
      options.onProgress(total ? loaded / total : 1);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      const noReply = request.status === 413 ? TOO_LARGE_FOR_PROXY : OFFLINE;
      resolve(typeof request.response?.ok === "boolean" ? request.response : noReply);
    };
    options.signal.addEventListener("abort", () => request.abort());
    resetTimeout(CHECKING_MS);
    request.send(file);
  });
}
