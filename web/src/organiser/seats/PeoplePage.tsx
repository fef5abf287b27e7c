import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Connected } from "../../features/seats/Connected";
import { tr, trc, trn } from "../../i18n";
import { Flag, labelled, Opener } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { byId, crewsOf, sidesOf, useGamePage } from "../game";
import { FontWarnings } from "../print/FontWarnings";
import type { SeatDetail } from "../protocol";
import { Roster } from "../roster/Roster";
import { CrewDetails, PageSection } from "../widgets";
import { asPart, connectedCount, seatCount } from "../words";
import { Newcomers } from "./Newcomers";
import { AddSeat, named, SeatCard } from "./SeatForms";

const STATUSES = {
  watching: trc("a seat’s status", "Watching"),
  waiting: trc("a seat’s status", "Waiting"),
  revoked: trc("a seat’s status", "Revoked"),
};

/** A faction, a crew or a banner, or with no `faction` the GMs and screens. */
type GroupProps = { faction: string | null; name: string };

export function PeoplePage() {
  const { seats, factions } = useGamePage().game;
  return (
    <>
      <Newcomers tiled seats={seats} factions={factions} />
      <Roster />
      <Seats />
    </>
  );
}

function Seats() {
  const { game } = useGamePage();
  const [sought, setSought] = useState("");
  const found = named(game.seats, sought);
  const hasCrews = game.banners.length > 0;
  return (
    <PageSection title={tr("Seats")}>
      <p class="muted">
        {tr(
          "Each seat has a card. Put real names on them, or leave the parts’ names. An unused card does no harm.",
        )}{" "}
        {hasCrews && tr("A seat added beside a banner goes to its smallest crew.")}
      </p>
      <FontWarnings />
      <TextField label={tr("Find a name")} value={sought} onChange={setSought} />
      {sought.trim() ? (
        <div class="card">
          {found.length ? (
            <SeatList seats={found} flagged />
          ) : (
            <p class="muted">{tr("Nobody has that name.")}</p>
          )}
        </div>
      ) : (
        <div class={`tiles ${hasCrews ? "folding" : ""}`}>
          {sidesOf(game).map((side) => (
            <Group key={side.id} faction={side.id} name={side.name} heading={<Flag of={side} />} />
          ))}
          <Group faction={null} name={tr("GMs and screens")} />
        </div>
      )}
    </PageSection>
  );
}

function Group({ faction, name, heading }: GroupProps & { heading?: ComponentChildren }) {
  const { game } = useGamePage();
  const crews = crewsOf(game, faction);
  return (
    <article class="card">
      <div class="section-head">
        <h3>{heading ?? name}</h3>
        <AddSeatButton faction={faction} name={name} />
      </div>
      {crews.length ? (
        <div>
          {crews.map((crew) => (
            <Crew key={crew.id} faction={crew.id} name={crew.name} />
          ))}
        </div>
      ) : (
        <SeatList seats={game.seats.filter((seat) => seat.faction === faction)} />
      )}
    </article>
  );
}

function Crew({ faction, name }: GroupProps) {
  const { game } = useGamePage();
  const seats = game.seats.filter((seat) => seat.faction === faction);
  const connected = seats.filter((seat) => game.presence.seats[seat.id]).length;
  const waiting = seats.filter((seat) => seat.status === "waiting").length;
  const notes = [
    connected && connectedCount(connected),
    waiting && trn("{count} waiting", "{count} waiting", waiting),
  ];
  return (
    <CrewDetails name={name} note={[seatCount(seats.length), ...notes].filter(Boolean).join(", ")}>
      <SeatList seats={seats} />
      <AddSeatButton faction={faction} name={name} />
    </CrewDetails>
  );
}

function AddSeatButton({ faction, name }: GroupProps) {
  const title = labelled(tr("Add a seat"), name);
  return (
    <Opener class="small" title={title} label={title} button={tr("Add a seat")}>
      <AddSeat faction={faction} />
    </Opener>
  );
}

/** `flagged` shows each seat's faction, for a list that mixes them. */
function SeatList({ seats, flagged }: { seats: SeatDetail[]; flagged?: boolean }) {
  const { factions, presence } = useGamePage().game;
  return (
    <ul class="list">
      {seats.map((seat) => (
        <li key={seat.id}>
          <span class="grow">
            <bdi>{seat.name}</bdi>{" "}
            {seat.status !== "playing" && <span class="chip">{STATUSES[seat.status]}</span>}
            {seat.part && seat.part !== seat.name && <small>{asPart(seat.part)}</small>}
          </span>
          {flagged && <Flag of={byId(factions, seat.faction)} />}
          {presence.seats[seat.id] && <Connected devices={presence.seats[seat.id] ?? 0} />}
          <Opener class="plain small" title={seat.name} verb={tr("Card…")}>
            <SeatCard seat={seat} />
          </Opener>
        </li>
      ))}
    </ul>
  );
}
