import { useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import { Warnings } from "../Warnings";
import { type Entry, isPrivate, type Session, secretIn } from "./useSession";

const PAIRING_CODE = /^[a-z\d]{15}$/i;

/** For a browser that is not signed in. It leads with the way in that suits where it is. */
export function SignIn({ session, error, enter }: Entry & { session: Session }) {
  const keyForm = <KeyForm enter={enter} />;
  const codeForm = <CodeForm enter={enter} />;
  return (
    <main class="entrance stack">
      <h1>For the organiser</h1>
      <Trouble words={error} />
      {isPrivate(session) ? (
        <>
          {session.terminal && <NewLink />}
          <p class="muted">{session.terminal ? "Or paste" : "Paste"} the admin key here.</p>
          {keyForm}
          <details>
            <summary>I have a pairing code</summary>
            {codeForm}
          </details>
        </>
      ) : (
        <>
          <p class="muted">
            On the computer that runs the server, press <b>Devices</b> on the organiser’s page. Scan
            the code that it shows, or type it here.
          </p>
          {codeForm}
          <p class="muted small">Is this that computer? Open the link in its terminal.</p>
          <details>
            <summary>That computer has no screen</summary>
            <div class="stack">
              <p class="muted">
                The admin key works here too, but anyone who reads this network’s traffic could copy
                it, and with it every card.
              </p>
              {keyForm}
            </div>
          </details>
        </>
      )}
    </main>
  );
}

/** Where a scanned pairing code lands. It waits for a tap, since the code works only once. */
export function Pair({ code, error, enter }: Entry & { code: string }) {
  return (
    <main class="entrance stack">
      <h1>Work the door</h1>
      <p>This device will be able to find players, let them in and make them new cards.</p>
      <p class="muted">
        If this is your scanner’s own window, open the page in your usual browser first. The code
        works only once.
      </p>
      <Trouble words={error} />
      <Button class="primary" onClick={() => enter("pair", code)}>
        Pair this device
      </Button>
      {error && (
        <a class="button plain" href="/organiser">
          Go back
        </a>
      )}
    </main>
  );
}

export function SignOut({ onDone }: { onDone: () => void }) {
  const [error, setError] = useState("");
  const leave = async () => {
    const answer = await ask("/session/organiser", { method: "DELETE" });
    if (answer.ok) onDone();
    else setError(answer.error.message);
  };
  return (
    <Opener class="plain" title="Sign this device out?" button="Sign out…">
      {() => (
        <>
          <p>The organiser will have to pair it again.</p>
          <Warnings of={[error]} />
          <Button class="grave" onClick={leave}>
            Sign it out
          </Button>
        </>
      )}
    </Opener>
  );
}

function NewLink() {
  const [news, setNews] = useState("");
  const request = async () => {
    const answer = await ask("/session/link", { json: {} });
    setNews(answer.ok ? "There is a new link in the terminal. Open it." : answer.error.message);
  };
  return (
    <>
      <p class="muted">Open the link that the server shows in its terminal. Each works once.</p>
      <Button class="primary" onClick={request}>
        Show a new link in the terminal
      </Button>
      {news && <p role="status">{news}</p>}
    </>
  );
}

function KeyForm({ enter }: Pick<Entry, "enter">) {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    void enter(...(secretIn(typed.trim()) ?? ["key", typed.trim()]));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <input
        type="password"
        aria-label="The organiser’s link or key"
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit">Enter</button>
    </form>
  );
}

function CodeForm({ enter }: Pick<Entry, "enter">) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    // Checked here, so that an admin key pasted by habit is not sent.
    const isCode = PAIRING_CODE.test(typed.replace(/[\s\p{Pd}]/gu, ""));
    setError(isCode ? "" : "A pairing code has three groups of five letters and digits.");
    if (isCode) void enter("pair", typed);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <input
        class="code"
        aria-label="The pairing code"
        placeholder="XXXXX-XXXXX-XXXXX"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        required
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Trouble words={error} />
      <button type="submit" class="primary">
        Pair this device
      </button>
    </form>
  );
}

function Trouble({ words }: { words: string }) {
  return words ? (
    <p class="danger" role="alert">
      {words}
    </p>
  ) : null;
}
