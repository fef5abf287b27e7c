import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fetchJson, LocalStore, newId } from "../connection";
import { tr } from "../i18n";
import { Emblem, ErrorNote, Form, Link, quoted } from "../widgets";
import { NameField } from "../widgets/fields";
import type { Joined, Poster } from "./protocol";

/** Someone with no card has scanned a faction's poster. */
export function WalkIn(props: { poster: Poster; code: string; children: ComponentChildren }) {
  const { poster, code, children } = props;
  // One id for each name typed, so that asking twice on bad Wi-Fi makes one seat.
  const [request, setRequest] = useState({ name: "", id: newId() });
  const rename = (name: string) => setRequest({ name, id: newId() });
  const [error, setError] = useState("");

  const join = async () => {
    if (!request.name.trim()) return setError(tr("Type a name first."));
    const answer = await fetchJson<Joined>("/join", { json: { ...request, code } });
    if (!answer.ok) return setError(answer.error.message);
    new LocalStore(answer.seat).put("code", answer.code);
    location.replace(`/seat/${answer.seat}`);
  };

  if (poster.ended) {
    return (
      <main class="entrance stack">
        <Emblem of={poster.faction} />
        <p class="muted">{poster.game}</p>
        <h1>{tr("The game is over")}</h1>
        <p>{tr("Nobody new can join it. If you played, your own card still opens your seat.")}</p>
        {children}
        <Link href="/">{tr("Type a code")}</Link>
      </main>
    );
  }
  return (
    <main class="entrance stack">
      <Emblem of={poster.faction} />
      <p class="muted">{poster.game}</p>
      <h1>{tr("Join {faction}", { faction: poster.faction.name })}</h1>
      {poster.faction.motto && <p>{quoted(poster.faction.motto)}</p>}
      {children}
      <Form submit={tr("Ask to join")} onSubmit={join}>
        <NameField label={tr("Your name")} value={request.name} onChange={rename} />
        <ErrorNote text={error} />
      </Form>
      <p class="muted small">{tr("A teammate or a GM will let you in.")}</p>
    </main>
  );
}
