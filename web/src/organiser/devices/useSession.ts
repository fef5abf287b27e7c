import { useCallback, useEffect, useState } from "preact/hooks";
import { ask, newId } from "../../connection/http";

export type Powers = "door" | "full";

export interface SignedIn {
  name: string;
  powers: Powers;
  /** The game whose door it was paired for. Null in the organiser's own browser. */
  game: string | null;
}

export interface Session {
  device: SignedIn | null;
  /** Whether this browser is on the computer that runs the server. */
  local: boolean;
  /** Whether the server can be asked to show a link in its terminal. */
  terminal: boolean;
}

export type Entry = ReturnType<typeof useSession>;

/** What came after the # of a link, or was typed. */
export type SecretKind = "link" | "pair" | "key";

const REFRESH_MS = 3_000;

const UNKNOWN: Record<SecretKind, string> = {
  link: "That link has been used, or is too old.",
  pair: "That pairing code is not known here. Check it against the organiser’s screen.",
  key: "That is not this server’s key.",
};

const KEY_HELD_BACK =
  "That link holds the admin key. It was not sent, since others on this network could read it.";

/** Whether the admin key would stay on this computer, or be encrypted on its way. */
export function isPrivate(session: Session): boolean {
  return session.local || window.isSecureContext;
}

export function secretIn(link: string): [SecretKind, string] | undefined {
  const fields = new URLSearchParams(link.split("#")[1]);
  const kind = (["link", "pair", "key"] as const).find((each) => fields.get(each));
  return kind && [kind, fields.get(kind) ?? ""];
}

/** Takes a secret off the address bar, which may well be on the projector. */
function clearAddress(): void {
  history.replaceState(history.state, "", location.pathname + location.search);
}

/** Who this browser is signed in as, and the ways to sign in. It acts on the link that led here. */
export function useSession() {
  const [session, setSession] = useState<Session>();
  const [error, setError] = useState("");
  const [pairing, setPairing] = useState("");
  // One id for this page, so that a code resent on bad Wi-Fi does not count as a second use.
  const [id] = useState(newId);

  const refresh = useCallback(async () => {
    const answer = await ask<Session>("/session");
    if (answer.ok) setSession(answer);
  }, []);

  const enter = useCallback(
    async (kind: SecretKind, code: string) => {
      const answer = await ask<{ kind: string }>("/session", { json: { code, id } });
      const admitted = answer.ok && answer.kind === "organiser";
      const unknown = answer.ok || answer.error.code === "unauthorised";
      setError(admitted ? "" : unknown ? UNKNOWN[kind] : answer.error.message);
      await refresh();
      if (!admitted) return;
      clearAddress();
      setPairing("");
    },
    [id, refresh],
  );

  useEffect(() => {
    const arrive = async () => {
      const [kind, secret = ""] = secretIn(location.hash) ?? [];
      // A pairing code stays there until it is used, so that a scanner can pass it to the browser.
      if (kind && kind !== "pair") clearAddress();
      let answer = await ask<Session>("/session");
      while (!answer.ok) {
        setError(answer.error.message);
        await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
        answer = await ask<Session>("/session");
      }
      if (kind === "link" || (kind === "key" && isPrivate(answer))) return enter(kind, secret);
      setError(kind === "key" ? KEY_HELD_BACK : "");
      setPairing(kind === "pair" ? secret : "");
      setSession(answer);
    };
    void arrive();
    window.addEventListener("hashchange", arrive);
    return () => window.removeEventListener("hashchange", arrive);
  }, [enter]);

  const isIn = Boolean(session?.device);
  useEffect(() => {
    if (isIn) return () => setError("This device has been signed out.");
  }, [isIn]);

  // A paired device follows a grant or a revocation. A sign-in page follows one in another tab.
  const isWatching = session !== undefined && session.device?.game !== null;
  useEffect(() => {
    if (!isWatching) return;
    const timer = setInterval(() => !document.hidden && refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [isWatching, refresh]);

  return { session, error, pairing, enter, refresh };
}
