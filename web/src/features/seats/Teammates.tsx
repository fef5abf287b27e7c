import type { ComponentChildren } from "preact";
import { type Kinds, type Records, useClient } from "../../connection";
import { rich, tr } from "../../i18n";
import { cardsOf, type NowSection } from "../../phone/nowSection";
import { Answers, byName, Card, ListItem } from "../../widgets";
import { announcementsOf } from "../attention/announcements";
import { FactionFlag } from "../factions/FactionFlag";

export function walkIns(records: Records): Kinds["seat"][] {
  return records.all("seat", { status: "waiting" });
}

export const WALK_INS: NowSection = {
  announcements: ({ records, me }) => [
    ...announcementsOf(walkIns(records), ({ name }) => tr("{name} asks to join.", { name })),
    ...announcementsOf(
      [me],
      ({ status }) => status === "playing" && tr("You can play."),
      "playing",
    ),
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
      kicker={rich("At the door of {faction}", { faction: <FactionFlag id={seat.faction} /> })}
      aside={aside}
      title={tr("{name} asks to join", { name: seat.name })}
    >
      <p class="muted small">{tr("Once in, they see the faction’s secrets.")}</p>
      {records.all("seat").some(isNamesake) && (
        <p class="danger small">{tr("The faction already has a player of that name.")}</p>
      )}
      <Answers
        no={[tr("Turn away"), { type: "seat.turn_away", seat: seat.id }]}
        yes={[tr("Let in"), { type: "seat.admit", seat: seat.id }]}
      />
    </Card>
  );
}

/** The character that a seat plays, unless that is its name too. */
export function asPart({ part, name }: Kinds["seat"]) {
  return part && part !== name && tr("as {part}", { part });
}

export function Teammates() {
  const { records, me } = useClient();
  const seats = records.admitted().sort(byName);
  return (
    <ul class="list">
      {seats.map((seat) => (
        <ListItem key={seat.id} title={<bdi>{seat.name}</bdi>} note={asPart(seat)}>
          {seat.status === "watching" && <span class="chip">{tr("Watching")}</span>}
          {seat.id === me.id && <span class="chip lamp">{tr("You")}</span>}
        </ListItem>
      ))}
    </ul>
  );
}
