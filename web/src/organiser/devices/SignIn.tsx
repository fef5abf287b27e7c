import { useState } from "preact/hooks";
import { fetchJson } from "../../connection";
import { CodeField } from "../../entrance/CodeField";
import type { Session } from "../../entrance/protocol";
import { rich, tr, trc } from "../../i18n";
import { Button, ErrorNote, Form, Link, Opener } from "../../widgets";
import { RequestForm, useMutation } from "../forms";
import { GuideLink } from "../GuideLink";
import { LanguageSwitch } from "../LanguageSwitch";
import { type Auth, isPrivate, secretIn } from "./useSession";

const PAIRING_CODE = /^[a-z\d]{15}$/i;

/** For a browser that is not signed in. It offers first the way in that is safe from there. */
export function SignIn({ session, error, signIn }: Auth & { session: Session }) {
  const keyForm = <KeyForm signIn={signIn} />;
  const codeForm = <CodeForm signIn={signIn} />;
  return (
    <main class="entrance stack">
      <h1>{tr("For the organiser")}</h1>
      <ErrorNote text={error} />
      {isPrivate(session) ? (
        <>
          {session.terminal && <NewLink />}
          {session.window && (
            <p>
              {/* Translators: That window is always in English. */}
              {rich(
                "In Roundkeeper’s small window, press <b>Open the organiser’s page</b>. If you cannot find the window, double-click Roundkeeper again.",
              )}
            </p>
          )}
          <p class="muted">
            {session.terminal || session.window
              ? tr("Or paste the admin key here.")
              : tr("Paste the admin key here.")}
          </p>
          {keyForm}
          <details>
            <summary>{tr("I have a pairing code")}</summary>
            {codeForm}
          </details>
        </>
      ) : (
        <>
          <p class="muted">
            {rich(
              "On the computer that runs the server, press <b>Devices</b> on the organiser’s page. Scan the code that it shows, or type it here.",
            )}
          </p>
          {codeForm}
          <p class="muted small">
            {tr("Is this that computer?")}{" "}
            {session.window
              ? tr("Open the page from Roundkeeper’s window.")
              : tr("Open the link in its terminal.")}
          </p>
          <details>
            <summary>{tr("That computer has no screen")}</summary>
            <div class="stack">
              <p class="muted">
                {tr(
                  "The admin key works here too, but anyone who reads this network’s traffic could copy it, and with it every card.",
                )}
              </p>
              {keyForm}
            </div>
          </details>
        </>
      )}
      <GuideLink />
      <LanguageSwitch />
    </main>
  );
}

/** Where a scanned pairing code lands. It waits for a tap, since the code works only once. */
export function Pair({ code, error, signIn }: Auth & { code: string }) {
  return (
    <main class="entrance stack">
      <h1>{tr("Work the door")}</h1>
      <p>{tr("This device will be able to find players, let them in and make them new cards.")}</p>
      <p class="muted">
        {tr(
          "If this is your scanner’s own window, open the page in your usual browser first. The code works only once.",
        )}
      </p>
      <ErrorNote text={error} />
      <Button class="primary" onClick={() => signIn("pair", code)}>
        {tr("Pair this device")}
      </Button>
      {error && (
        <Link class="plain" href="/organiser">
          {tr("Go back")}
        </Link>
      )}
      <LanguageSwitch />
    </main>
  );
}

export function SignOut({ refresh }: { refresh: () => void }) {
  const send = () => fetchJson("/session/organiser", { method: "DELETE" });
  return (
    <Opener class="plain" title={tr("Sign this device out?")} button={tr("Sign out…")}>
      <RequestForm look="grave" submit={tr("Sign it out")} send={send} refresh={refresh}>
        <p>{tr("The organiser will have to pair it again.")}</p>
      </RequestForm>
    </Opener>
  );
}

function NewLink() {
  const { run, reply, error } = useMutation();
  const news = reply ? tr("There is a new link in the terminal. Open it.") : error;
  return (
    <>
      <p class="muted">
        {tr("Open the link that the server shows in its terminal. Each works once.")}
      </p>
      <Button class="primary" onClick={() => run(fetchJson("/session/link", { json: {} }))}>
        {tr("Show a new link in the terminal")}
      </Button>
      {news && <p role="status">{news}</p>}
    </>
  );
}

function KeyForm({ signIn }: Pick<Auth, "signIn">) {
  const [typed, setTyped] = useState("");
  const submit = () => signIn(...(secretIn(typed.trim()) ?? ["key", typed.trim()]));
  return (
    <Form onSubmit={submit}>
      <input
        type="password"
        aria-label={tr("The organiser’s link or key")}
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit">{trc("to sign in", "Enter")}</button>
    </Form>
  );
}

function CodeForm({ signIn }: Pick<Auth, "signIn">) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const submit = () => {
    // Checked here, so that an admin key pasted by habit is not sent.
    const isCode = PAIRING_CODE.test(typed.replace(/[\s\p{Pd}]/gu, ""));
    setError(isCode ? "" : tr("A pairing code has three groups of five letters and digits."));
    if (isCode) void signIn("pair", typed);
  };
  return (
    <Form submit={tr("Pair this device")} onSubmit={submit}>
      <CodeField label={tr("The pairing code")} value={typed} onChange={setTyped} />
      <ErrorNote text={error} />
    </Form>
  );
}
