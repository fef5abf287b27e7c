import { useEffect, useState } from "preact/hooks";
import { fetchJson } from "../connection";
import { rich, tr } from "../i18n";
import { Loading } from "../widgets";
import type { Session } from "./protocol";

type Seat = Session["seats"][number];

/** Where the QR on another player's phone lands. It passes the digits to this browser's seat. */
export default function MeetingLink() {
  const digits = location.pathname.split("/")[2] ?? "";
  const [players, setPlayers] = useState<Seat[]>();
  const urlOf = ({ seat }: Seat) => `/seat/${seat}?${new URLSearchParams({ meet: digits })}`;
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, on arrival
  useEffect(() => {
    void fetchJson<Session>("/session").then((session) => {
      const known = session.ok ? session.seats.filter(({ role }) => role === "player") : [];
      if (known[0] && !known[1]) location.replace(urlOf(known[0]));
      else setPlayers(known);
    });
  }, []);
  const code = <span class="printed">{digits}</span>;
  if (!players) return <Loading>{tr("One moment…")}</Loading>;
  return (
    <main class="entrance stack">
      <h1>{tr("Face to face")}</h1>
      {players.map((player) => (
        <a key={player.seat} class="button known-seat" href={urlOf(player)}>
          <span>
            {tr("Meet as {name}", { name: player.name })} <small class="muted">{player.game}</small>
          </span>
        </a>
      ))}
      <p class="muted">
        {players.length
          ? rich(
              "Or go back to the page where you play, tap “Meet another phone”, and type {code}",
              { code },
            )
          : rich("Go back to the page where you play, tap “Meet another phone”, and type {code}", {
              code,
            })}
      </p>
    </main>
  );
}
