import type { ComponentChildren } from "preact";
import { type Kinds, type Records, useClient } from "../../connection";
import { cardsOf, type NowSection } from "../../phone/nowSection";
import { Answers, byName, Card } from "../../widgets";
import { announcementsOf } from "../attention/announcements";
import { FactionFlag } from "../factions/FactionFlag";

export function walkIns(records: Records): Kinds["seat"][] {
  return records.all("seat", { status: "waiting" });
}

export const WALK_INS: NowSection = {
  announcements: ({ records, me }) => [
    ...announcementsOf(walkIns(records), ({ name }) => `${name} asks to join.`),
    ...announcementsOf([me], ({ status }) => status === "playing" && "You can play.", "playing"),
  ],
  top: ({ records }) => cardsOf(walkIns(records), (seat) => <WalkInCard seat={seat} />),
};

export function WalkInCard({ seat, aside }: { seat: Kinds["seat"]; aside?: ComponentChildren }) {
  const { records } = useClient();
  const isNamesake = (other: Kinds["seat"]) =>
    other.faction === seat.faction &&
    other.status === "playing" &&
    other.name.toLowerCase() === seat.name.toLowerCase();
  return (
    <Card
      tone="calling"
      kicker={
        <>
          At the door of <FactionFlag id={seat.faction} />
        </>
      }
      aside={aside}
      title={`${seat.name} asks to join`}
    >
      <p class="muted small">Once in, they see the faction’s secrets.</p>
      {records.all("seat").some(isNamesake) && (
        <p class="danger small">The faction already has a player of that name.</p>
      )}
      <Answers
        no={["Turn away", { type: "seat.turn_away", seat: seat.id }]}
        yes={["Let in", { type: "seat.admit", seat: seat.id }]}
      />
    </Card>
  );
}

export function Teammates() {
  const { records, me } = useClient();
  const seats = records.all("seat").filter((seat) => ["playing", "watching"].includes(seat.status));
  seats.sort(byName);
  return (
    <ul class="list">
      {seats.map((seat) => (
        <li key={seat.id}>
          <span class="grow">
            <bdi>{seat.name}</bdi>
            {seat.part && seat.part !== seat.name && <small>as {seat.part}</small>}
          </span>
          {seat.status === "watching" && <span class="chip">Watching</span>}
          {seat.id === me.id && <span class="chip lamp">You</span>}
        </li>
      ))}
    </ul>
  );
}
