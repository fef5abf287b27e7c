import { createContext } from "preact";
import { useContext, useEffect, useReducer, useState } from "preact/hooks";
import type { GameClient } from "./client";
import { fetchJson } from "./http";
import type { Command, StoryEntry, StoryPage } from "./protocol";
import type { Preview } from "./replies";
import { useFetch } from "./useFetch";

export const ClientContext = createContext<GameClient | null>(null);

export function useClient(): GameClient {
  return useContext(ClientContext) as GameClient;
}

export function useRedraw(): () => void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  return redraw;
}

/** Game time, redrawing the component as it passes. */
export function useNow(everyMs = 250): number {
  const redraw = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [redraw, everyMs]);
  return useClient().now();
}

/** State that outlives a reload. Components that name the same key share it. */
export function useStored<T>(key: string, initial: T): [T, (value: T | undefined) => void] {
  const client = useClient();
  const save = (value: T | undefined) => {
    client.store.put(key, value);
    client.changed();
  };
  return [client.store.get(key, initial), save];
}

/** Fetches a route as this seat, and again whenever `version` changes. */
export function useSeatFetch<T>(path: string, version: unknown) {
  const client = useClient();
  return useFetch<T>(client.pathFor(path), { seat: client.card, version });
}

/**
 * What the server says a command would do. It is discarded once `watching` changes, and refreshed by
 * patches that concern this seat. Not by every patch, or one tick would make a whole hall ask.
 */
export function usePreview(command: Command | null, watching?: unknown): Preview | null {
  const client = useClient();
  const [answer, setAnswer] = useState<{ to: string; preview: Preview | null }>();
  const text = JSON.stringify(command);
  const question = JSON.stringify([text, watching, client.views]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a patch may change the answer
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const preview = text === "null" ? null : await client.preview(JSON.parse(text));
      if (wanted) setAnswer({ to: question, preview });
    }, 60);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [client, text, question, client.relevantPatches]);
  return answer?.to === question ? answer.preview : null;
}

function fetchHistory(client: GameClient, query?: Record<string, string>) {
  return fetchJson<StoryPage>(client.pathFor("/history", query), { seat: client.card });
}

/** The story, newest first, and a way to read further back if there is more. */
export function useStory(): { story: StoryEntry[]; loaded: boolean; more: (() => void) | null } {
  const client = useClient();
  const [past, setPast] = useState<(StoryPage & { head?: string }) | null>(null);
  // The live part is bounded, so the past is fetched again before a gap opens between the two.
  const reached = client.story.findIndex((told) => told.id === past?.head);
  const ahead = reached < 0 ? client.story.length : reached;
  const isFarAhead = ahead > 100;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a fresh view may follow a gap
  useEffect(() => {
    void fetchHistory(client).then((page) => {
      if (page.ok) setPast({ ...page, head: page.story[0]?.id });
    });
  }, [client, client.views, isFarAhead]);

  const more = async () => {
    const page = await fetchHistory(client, { before: past?.next ?? "" });
    if (page.ok && past)
      setPast({ ...past, story: [...past.story, ...page.story], next: page.next });
  };

  const all = [...client.story.slice(0, ahead), ...(past?.story ?? [])];
  const undone = new Set(all.flatMap((told) => told.undoes));
  const story = [...new Map(all.map((told) => [told.id, told])).values()].map((told) => ({
    ...told,
    undone: told.undone || undone.has(told.id),
  }));
  return { story, loaded: past !== null, more: past?.next ? more : null };
}
