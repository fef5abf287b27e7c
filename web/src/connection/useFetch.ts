import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { fetchJson, type RequestOptions, type Result } from "./http";

interface Options extends RequestOptions {
  /** Fetches again this often, while the page is visible. */
  pollMs?: number;
  /** Waits this long before fetching, for a body that changes as someone types. */
  debounceMs?: number;
  /** Tries again after this long, if the server did not answer. */
  retryMs?: number;
  /** Fetches again whenever this changes. */
  version?: unknown;
}

interface State<T> {
  /** The latest response, good or bad. */
  result?: Result<T>;
  /** The latest good response. It is kept through failures, and while the next one loads. */
  data?: T;
  /** The `json` that `data` answers. */
  dataFor?: unknown;
  /** The request that `result` answers. */
  request?: object;
}

/** Fetches a route, and again whenever the request changes. An overtaken response is dropped. */
export function useFetch<T>(path: string, options: Options = {}) {
  const { json, file, seat, pollMs, version } = options;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only these make it a new request
  const request = useMemo(
    () => ({ path, options, sent: 0, received: 0, timer: 0 }),
    [path, json, file, seat, version],
  );
  const [state, setState] = useState<State<T>>({});
  const [refreshes, setRefreshes] = useState(0);

  const load = useCallback(async () => {
    const { json, retryMs } = request.options;
    const number = ++request.sent;
    const result = await fetchJson<T>(request.path, request.options);
    if (number < request.received) return;
    request.received = number;
    setState((was) => ({
      ...was,
      result,
      request,
      ...(result.ok && { data: result, dataFor: json }),
    }));
    if (retryMs && !result.ok && result.error.code === "offline")
      request.timer = window.setTimeout(load, retryMs);
  }, [request]);

  useEffect(() => {
    const { debounceMs } = request.options;
    if (debounceMs) request.timer = window.setTimeout(load, debounceMs);
    else void load();
    return () => {
      request.received = Infinity;
      clearTimeout(request.timer);
    };
  }, [request, load]);

  useEffect(() => {
    const poll = pollMs && setInterval(() => !document.hidden && load(), pollMs);
    return () => clearInterval(poll);
  }, [load, pollMs]);

  const refresh = async () => {
    setRefreshes((count) => count + 1);
    await load();
    setRefreshes((count) => count - 1);
  };
  const { result, data, dataFor } = state;
  const error = result?.ok === false ? result.error.message : "";
  const busy = refreshes > 0 || state.request !== request;
  return { result, data, dataFor, error, busy, refresh };
}
