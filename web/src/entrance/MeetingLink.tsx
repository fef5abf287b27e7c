import { useEffect } from "preact/hooks";
import { useFetch } from "../connection";
import { rich, tr } from "../i18n";
import { Link, Loading } from "../widgets";
import type { Session } from "./protocol";

type Seat = Session["seats"][number];

/** Where the QR on another player's phone lands. It passes the digits to this browser's seat. */
export default function MeetingLink() {
  const digits = location.pathname.split("/")[2] ?? "";
  const { result, data } = useFetch<Session>("/session");
  const players = data?.seats.filter(({ role }) => role === "player") ?? [];
  const urlOf = ({ seat }: Seat) => `/seat/${seat}?${new URLSearchParams({ meet: digits })}`;
  const onward = players[0] && !players[1] && urlOf(players[0]);
  useEffect(() => {
    if (onward) location.replace(onward);
  }, [onward]);
  const code = <span class="printed">{digits}</span>;
  if (!result || onward) return <Loading>{tr("One moment…")}</Loading>;
  return (
    <main class="entrance stack">
      <h1>{tr("Face to face")}</h1>
      {players.map((player) => (
        <Link key={player.seat} class="known-seat" href={urlOf(player)}>
          <span>
            {tr("Meet as {name}", { name: player.name })} <small class="muted">{player.game}</small>
          </span>
        </Link>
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
