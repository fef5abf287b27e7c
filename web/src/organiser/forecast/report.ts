import { useEffect, useRef, useState } from "preact/hooks";

export const ROOMS = ["keen", "middling", "half-hearted"] as const;
export type Room = (typeof ROOMS)[number];

/** The median, and the bounds of the middle eight games in ten. */
export interface Spread {
  low: number;
  median: number;
  high: number;
}

export interface Report {
  status: "playing" | "done" | "out_of_time";
  played: number;
  games: number;
  room: Room;
  players: number;
  crews: number;
  gms: number;
  round_minutes: number;
  gauges: { id: string; name: string; limit: number; rounds: Spread[] }[];
  rulings: Spread[];
  figures: { words: string; unit: "share" | "mean"; value: number }[];
  endings: { id: string | null; title: string; games: number | null }[];
  ending_rule: string;
  habits: { words: string; chance: number }[];
  manners: string[];
}

export interface Asking {
  path: string;
  toml?: string;
}

const BROKE_OFF = "The forecast broke off. Check that the server is running, and try again.";

/** The server plays for as long as the response is being read, so leaving the page stops it. */
export function useForecast() {
  const [report, setReport] = useState<Report>();
  const [running, setRunning] = useState(false);
  const [error, setError] = useState("");
  const latest = useRef<AbortController>();
  const stop = () => {
    latest.current?.abort();
    setRunning(false);
  };
  useEffect(() => () => latest.current?.abort(), []);

  const start = async (prepare: () => Promise<Asking | string>) => {
    stop();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setRunning(true);
    setError("");
    setReport(undefined);
    const failure = await prepare()
      .then((asking) => (typeof asking === "string" ? asking : follow(asking, signal, setReport)))
      .catch(() => BROKE_OFF);
    if (signal.aborted) return;
    setError(failure);
    setRunning(false);
  };
  return { report, running, error, start, stop };
}

/** Returns what went wrong, if anything did. */
async function follow(asking: Asking, signal: AbortSignal, take: (report: Report) => void) {
  const response = await fetch(`/api/v1${asking.path}`, {
    method: "POST",
    headers: { "Content-Type": "application/toml" },
    body: asking.toml,
    signal,
  });
  if (!response.ok || !response.body) return String((await response.json()).error.message);
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unread = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (unread + decoder.decode(piece.value, { stream: true })).split("\n");
    unread = lines.pop() ?? "";
    const last = lines.filter(Boolean).pop();
    if (!last) continue;
    const report: Report = JSON.parse(last);
    take(report);
    if (report.status !== "playing") return "";
  }
  return BROKE_OFF;
}
