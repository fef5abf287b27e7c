import { useEffect, useState } from "preact/hooks";
import { ask } from "../connection/http";
import { Later, Waiting } from "../widgets/Later";
import { GamePage } from "./GamePage";
import { Home } from "./Home";
import "./organiser.css";

const loadEditor = () => import("./editor/Editor");

export default function Organiser() {
  const [state, setState] = useState<"checking" | "in" | "out">("checking");
  const [trouble, setTrouble] = useState("");
  const [, , game, page = ""] = location.pathname.split("/");

  const enter = async (key: string) => {
    const answer = await ask<{ kind: string }>("/session", { json: { code: key } });
    const admitted = answer.ok && answer.kind === "organiser";
    const offline = !answer.ok && answer.error.code === "offline";
    setTrouble(offline ? answer.error.message : "That is not this server’s key.");
    setState(admitted ? "in" : "out");
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: the link is read on arrival
  useEffect(() => {
    const arrive = async () => {
      const key = keyIn(location.hash);
      // Off the address bar, which may well be on the projector.
      history.replaceState(null, "", location.pathname + location.search);
      if (key) return enter(key);
      const session = await ask<{ organiser: boolean }>("/session");
      setState(session.ok && session.organiser ? "in" : "out");
    };
    void arrive();
    window.addEventListener("hashchange", arrive);
    return () => window.removeEventListener("hashchange", arrive);
  }, []);

  if (state === "checking") return <Waiting>One moment…</Waiting>;
  if (state === "out") return <KeyForm trouble={trouble} enter={enter} />;
  return (
    <div class="organiser">
      <header>
        <a href="/organiser">Roundkeeper</a>
        <span class="muted">Organiser</span>
      </header>
      <main class="stack">
        {game === "scenarios" ? (
          <Later load={loadEditor} />
        ) : game ? (
          <GamePage id={game} page={page} />
        ) : (
          <Home />
        )}
      </main>
    </div>
  );
}

function keyIn(link: string): string | null {
  return new URLSearchParams(link.split("#")[1]).get("key");
}

function KeyForm({ trouble, enter }: { trouble: string; enter: (key: string) => void }) {
  const [typed, setTyped] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    enter(keyIn(typed.trim()) ?? typed.trim());
  };
  return (
    <main class="door stack">
      <h1>For the organiser</h1>
      <p class="muted">
        Open the organiser’s link that the server shows in its terminal, or paste the admin key
        here.
      </p>
      <form class="stack" onSubmit={submit}>
        <input
          type="password"
          aria-label="The organiser’s link or key"
          required
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {trouble && (
          <p class="danger" role="alert">
            {trouble}
          </p>
        )}
        <button type="submit" class="primary">
          Enter
        </button>
      </form>
    </main>
  );
}
