import type { ComponentChildren } from "preact";
import { useLink } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { Card } from "../widgets/Card";
import { Do } from "../widgets/Do";
import { Flag } from "../widgets/Emblem";

export function WalkInCard({ seat, aside }: { seat: Kinds["seat"]; aside?: ComponentChildren }) {
  const { records } = useLink();
  const isNamesake = (other: Kinds["seat"]) =>
    other.faction === seat.faction &&
    other.status === "playing" &&
    other.name.toLowerCase() === seat.name.toLowerCase();
  return (
    <Card
      tone="calling"
      kicker={
        <>
          At the door of <Flag of={records.get("faction", seat.faction)} />
        </>
      }
      aside={aside}
      title={`${seat.name} asks to join`}
    >
      <p class="muted small">Once in, they see the faction’s secrets.</p>
      {records.all("seat").some(isNamesake) && (
        <p class="danger small">The faction already has a player of that name.</p>
      )}
      <div class="row fill">
        <Do command={{ type: "seat.turn_away", seat: seat.id }}>Turn away</Do>
        <Do class="primary" command={{ type: "seat.admit", seat: seat.id }}>
          Let in
        </Do>
      </div>
    </Card>
  );
}

export function NodCard({ nod }: { nod: Kinds["nod"] }) {
  const mine = nod.seat === useLink().seat;
  return (
    <Card
      tone={mine ? undefined : "calling"}
      kicker={mine ? "Waiting for a teammate’s nod" : "Your nod is needed"}
      title={`${mine ? "You want" : `${nod.by} wants`} to ${nod.text}`}
    >
      <div class="row fill">
        <Do command={{ type: "nod.drop", nod: nod.id }}>{mine ? "Never mind" : "No"}</Do>
        {!mine && (
          <Do class="primary" command={{ type: "nod.give", nod: nod.id }}>
            Give the nod
          </Do>
        )}
      </div>
    </Card>
  );
}

export function Teammates() {
  const { records, me } = useLink();
  const seats = records.all("seat").filter((seat) => ["playing", "watching"].includes(seat.status));
  seats.sort((a, b) => a.name.localeCompare(b.name));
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
