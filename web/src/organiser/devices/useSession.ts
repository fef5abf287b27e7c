import { useCallback, useEffect, useState } from "preact/hooks";
import { fetchJson, newId } from "../../connection";
import type { Opened, Session } from "../../entrance/protocol";
import { tr } from "../../i18n";
import { listen, repeat } from "../../widgets";

export type Auth = ReturnType<typeof useSession>;

/** What came after the # of a link, or was typed. */
type SecretKind = "link" | "pair" | "key";

const POLL_MS = 3_000;

const UNKNOWN: Record<SecretKind, string> = {
  link: tr("That link has been used, or is too old."),
  pair: tr("That pairing code is not known here. Check it against the organiser’s screen."),
  key: tr("That is not this server’s key."),
};

const KEY_HELD_BACK = tr(
  "That link holds the admin key. It was not sent, since others on this network could read it.",
);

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
    const result = await fetchJson<Session>("/session");
    if (result.ok) setSession(result);
  }, []);

  const signIn = useCallback(
    async (kind: SecretKind, code: string) => {
      const result = await fetchJson<Opened>("/session", { json: { code, id } });
      const admitted = result.ok && result.kind === "organiser";
      const unknown = result.ok || result.error.code === "unauthorised";
      setError(admitted ? "" : unknown ? UNKNOWN[kind] : result.error.message);
      await refresh();
      if (!admitted) return;
      clearAddress();
      setPairing("");
    },
    [id, refresh],
  );

  useEffect(() => {
    const followLink = async () => {
      const [kind, secret = ""] = secretIn(location.hash) ?? [];
      // A pairing code stays there until it is used, so that a scanner can pass it to the browser.
      if (kind && kind !== "pair") clearAddress();
      let result = await fetchJson<Session>("/session");
      while (!result.ok) {
        setError(result.error.message);
        await new Promise((resolve) => setTimeout(resolve, POLL_MS));
        result = await fetchJson<Session>("/session");
      }
      if (kind === "link" || (kind === "key" && isPrivate(result))) return signIn(kind, secret);
      setError(kind === "key" ? KEY_HELD_BACK : "");
      setPairing(kind === "pair" ? secret : "");
      setSession(result);
    };
    void followLink();
    return listen(window, ["hashchange"], followLink);
  }, [signIn]);

  const isSignedIn = Boolean(session?.device);
  useEffect(() => {
    if (isSignedIn) return () => setError(tr("This device has been signed out."));
  }, [isSignedIn]);

  // A paired device follows a grant or a revocation. A sign-in page follows one in another tab.
  const isPolling = session !== undefined && session.device?.game !== null;
  useEffect(() => {
    if (isPolling) return repeat(POLL_MS, () => !document.hidden && refresh());
  }, [isPolling, refresh]);

  return { session, error, pairing, signIn, refresh };
}
