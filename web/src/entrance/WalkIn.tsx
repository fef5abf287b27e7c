import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask, newId } from "../connection/http";
import { LocalStore } from "../connection/localStore";
import { Emblem } from "../widgets/Emblem";
import { NAME_LENGTH, TextField } from "../widgets/fields";
import type { Poster } from "./CodeEntry";

/** Someone with no card has scanned a faction's poster. */
export function WalkIn({
  poster,
  code,
  children,
}: {
  poster: Poster;
  code: string;
  children: ComponentChildren;
}) {
  // One id for each name typed, so that asking twice on bad Wi-Fi makes one seat.
  const [wish, setWish] = useState({ name: "", id: newId() });
  const [error, setError] = useState("");

  const join = async (event: Event) => {
    event.preventDefault();
    if (!wish.name.trim()) return setError("Type a name first.");
    const answer = await ask<{ seat: string; code: string }>("/join", { json: { ...wish, code } });
    if (!answer.ok) return setError(answer.error.message);
    new LocalStore(answer.seat).put("code", answer.code);
    location.replace(`/seat/${answer.seat}`);
  };

  if (poster.ended) {
    return (
      <main class="door stack">
        <Emblem of={poster.faction} />
        <p class="muted">{poster.game}</p>
        <h1>The game is over</h1>
        <p>Nobody new can join it. If you played, your own card still opens your seat.</p>
        {children}
        <a class="button" href="/">
          Type a code
        </a>
      </main>
    );
  }
  return (
    <main class="door stack">
      <Emblem of={poster.faction} />
      <p class="muted">{poster.game}</p>
      <h1>Join {poster.faction.name}</h1>
      {poster.faction.motto && <p>“{poster.faction.motto}”</p>}
      {children}
      <form class="stack" onSubmit={join}>
        <TextField
          label="Your name"
          most={NAME_LENGTH}
          value={wish.name}
          onChange={(name) => setWish({ name, id: newId() })}
        />
        {error && (
          <p class="danger" role="alert">
            {error}
          </p>
        )}
        <button type="submit" class="primary">
          Ask to join
        </button>
      </form>
      <p class="muted small">A teammate or a GM will let you in.</p>
    </main>
  );
}
