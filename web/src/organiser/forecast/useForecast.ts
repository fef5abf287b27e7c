import { useEffect, useRef, useState } from "preact/hooks";
import { LANGUAGE, tr } from "../../i18n";
import type { ForecastReport } from "../protocol";

const HAS_PROBLEMS = tr("Put the scenario’s problems right first.");
const BROKE_OFF = tr("The forecast broke off. Check that the server is running, and try again.");

/** The server plays for as long as the response is being read, so leaving the page stops it. */
export function useForecast() {
  const [report, setReport] = useState<ForecastReport>();
  const [running, setRunning] = useState(false);
  const [error, setError] = useState("");
  const latest = useRef<AbortController>();
  const stop = () => {
    latest.current?.abort();
    setRunning(false);
  };
  useEffect(() => () => latest.current?.abort(), []);

  const start = async (path: string, getToml?: () => Promise<string | null>) => {
    stop();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setRunning(true);
    setError("");
    setReport(undefined);
    const toml = await getToml?.();
    const failure =
      toml === null
        ? HAS_PROBLEMS
        : await readReports(path, { body: toml, signal }, setReport).catch(() => BROKE_OFF);
    if (signal.aborted) return;
    setError(failure);
    setRunning(false);
  };
  return { report, running, error, start, stop };
}

/** Reads the response, a report a line. Returns what went wrong, if anything did. */
async function readReports(path: string, init: RequestInit, take: (each: ForecastReport) => void) {
  const headers = { "Content-Type": "application/toml", "Roundkeeper-Language": LANGUAGE };
  const response = await fetch(`/api/v1${path}`, { ...init, method: "POST", headers });
  if (!response.ok || !response.body) return String((await response.json()).error.message);
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unread + decoder.decode(piece.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    const last = lines.filter(Boolean).pop();
    if (!last) continue;
    const report: ForecastReport = JSON.parse(last);
    take(report);
    if (report.status !== "playing") return "";
  }
  return BROKE_OFF;
}
