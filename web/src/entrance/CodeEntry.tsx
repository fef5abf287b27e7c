import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../connection";
import { tr } from "../i18n";
import { Emblem, ErrorNote, Form, Link, Loading } from "../widgets";
import { CodeField } from "./CodeField";
import type { Found, Opened, Poster, Session } from "./protocol";
import { WalkIn } from "./WalkIn";

/** Where a scanned card lands, and where a code is typed. */
export function CodeEntry({ scanned }: { scanned: string }) {
  const [code, setCode] = useState(scanned);
  const [opening, setOpening] = useState(Boolean(scanned));
  const [error, setError] = useState("");
  const [poster, setPoster] = useState<Poster>();
  const [remembered, setRemembered] = useState<Session>();

  const [prop, setProp] = useState<Found & { code: string }>();
  const seatUrl = (seat: string, found = prop) =>
    `/seat/${seat}${found ? `?${new URLSearchParams({ [found.kind]: found.code })}` : ""}`;

  const enter = async (given: string) => {
    const answer = await fetchJson<Opened>("/session", { json: { code: given } });
    // Replacing the page keeps the code out of the address bar, and off the Back button.
    if (answer.ok && answer.kind === "seat") return location.replace(seatUrl(answer.seat));
    if (answer.ok && answer.kind === "organiser") return location.replace("/organiser");
    if (answer.ok && (answer.kind === "prop" || answer.kind === "tag")) {
      const [only, another] = answer.seats;
      if (only && !another) return location.replace(seatUrl(only.seat, { ...answer, code: given }));
      setProp({ ...answer, code: given });
      setCode("");
    } else if (answer.ok) setPoster(answer as Poster);
    else setError(answer.error.message);
    setOpening(false);
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: a scan is tried once, on arrival
  useEffect(() => {
    if (scanned) void enter(scanned);
    void fetchJson<Session>("/session").then((answer) => answer.ok && setRemembered(answer));
  }, []);

  const knownSeats = (prop ?? remembered)?.seats.map(({ seat, name, game, faction }) => (
    <Link key={seat} class="known-seat" href={seatUrl(seat)}>
      {faction && <Emblem of={faction} />}
      <span>
        {tr("Go on as {name}", { name })} <small class="muted">{game}</small>
      </span>
    </Link>
  ));

  if (opening) return <Loading>{tr("Opening your card…")}</Loading>;
  if (poster)
    return (
      <WalkIn poster={poster} code={code}>
        {knownSeats}
      </WalkIn>
    );
  return (
    <main class="entrance stack">
      <Emblem of={{ colour: "#f0b44c", emblem: "lantern" }} />
      <h1>{prop ? tr("You have found something") : "Roundkeeper"}</h1>
      {knownSeats}
      <p class="muted">
        {prop
          ? tr("Only a player can open it. Type the code that is printed on your own card.")
          : tr("Point your camera at your card, or type the code that is printed on it.")}
      </p>
      <Form submit={tr("Enter")} onSubmit={() => enter(code.trim())}>
        <CodeField label={tr("The code on your card")} value={code} onChange={setCode} />
        <ErrorNote text={error} />
      </Form>
      <Link class="plain" href="/organiser">
        {remembered?.organiser ? tr("Back to organising") : tr("I am the organiser")}
      </Link>
    </main>
  );
}
