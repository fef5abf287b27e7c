import { useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { usualPaper } from "../../features/characters/SheetLinks";
import { Connected } from "../../features/seats/Connected";
import { tr } from "../../i18n";
import {
  Button,
  byName,
  Dialog,
  Flag,
  includesText,
  LinkButton,
  Opener,
  Section,
} from "../../widgets";
import { NameField, TextField } from "../../widgets/fields";
import { AdminCommandForm, CommandRouteContext } from "../forms";
import { byId } from "../game";
import type { Door, DoorSeat } from "../protocol";
import { Newcomers } from "../seats/Newcomers";
import { NewCard, named, useFactionField } from "../seats/SeatForms";
import { QrCode, useTitle, Warnings } from "../widgets";
import { asPart, connectedCount, playerCount } from "../words";

/** All that a device at the door can do. It is laid out for one hand. */
export function DoorPage({ game }: { game: string }) {
  const path = `/games/${game}/door`;
  const { data: door, error, refresh } = useFetch<Door>(path, { pollMs: 3_000 });
  const [sought, setSought] = useState("");
  const [opened, setOpened] = useState<string | null>(null);
  useTitle(door && `${tr("Door")} · ${door.title}`);
  if (!door) return <Warnings of={[error]} />;

  const waiting = door.seats.filter(
    ({ status, name }) => status === "waiting" && includesText(name, sought),
  );
  const players = door.seats.filter(({ status }) => status !== "waiting");
  const found = named(players, sought).sort(byName);
  const person = byId(door.seats, opened);
  const connected = players.filter((each) => each.connected).length;
  return (
    <CommandRouteContext.Provider value={{ path: `${path}/commands`, refresh }}>
      <div class="door-page stack">
        <h1 dir="auto">{door.title}</h1>
        <Warnings of={[error]} />
        <TextField label={tr("Find a name")} value={sought} onChange={setSought} />
        <Newcomers seats={waiting} factions={door.factions} />
        <Section
          title={playerCount(players.length)}
          aside={<span class="muted small">{connectedCount(connected)}</span>}
        >
          {found.length ? (
            <ul class="card list">
              {found.map((each) => (
                <li key={each.id}>
                  <Who door={door} person={each} />
                  <Button about={each.name} onClick={() => setOpened(each.id)}>
                    {tr("Card…")}
                  </Button>
                </li>
              ))}
            </ul>
          ) : (
            <p class="empty">
              {waiting.length ? tr("Nobody else has that name.") : tr("Nobody has that name.")}
            </p>
          )}
        </Section>
        <div class="door-foot">
          {door.cards_left === 0 ? (
            <p class="muted">
              {tr(
                "This device has made all the cards that it can. Ask the organiser to pair it again.",
              )}
            </p>
          ) : (
            <Opener class="primary" title={tr("Add a walk-in")}>
              <AddWalkIn door={door} typed={found.length ? "" : sought} onDone={setOpened} />
            </Opener>
          )}
        </div>
        {person && (
          <Dialog title={person.name} onClose={() => setOpened(null)}>
            <TheirCard files={`${path}/${person.id}`} door={door} person={person} />
          </Dialog>
        )}
      </div>
    </CommandRouteContext.Provider>
  );
}

function Who({ door, person }: { door: Door; person: DoorSeat }) {
  return (
    <span class="grow">
      <strong dir="auto">{person.name}</strong>{" "}
      {person.connected > 0 && <Connected devices={person.connected} />}
      <small>
        <Flag of={byId(door.factions, person.faction)} />
      </small>
      {person.part && person.part !== person.name && <small>{asPart(person.part)}</small>}
    </span>
  );
}

function TheirCard({ files, door, person }: { files: string; door: Door; person: DoorSeat }) {
  return (
    <>
      <p class="row">
        <Flag of={byId(door.factions, person.faction)} />
        {person.part && person.part !== person.name && (
          <span class="muted">{asPart(person.part)}</span>
        )}
        <Connected devices={person.connected} />
      </p>
      {person.code ? (
        <>
          <QrCode
            path={`${files}/qr.svg?card=${person.reissued}`}
            alt={tr("The QR code of {name}’s card", { name: person.name })}
          />
          <p class="printed door-code">{person.code}</p>
          <LinkButton href={`/api/v1${files}/card.pdf?paper=${usualPaper()}`}>
            {tr("Print this card")}
          </LinkButton>
        </>
      ) : (
        <p class="muted">
          {tr("The door is not shown their present card, only one that it makes.")}
        </p>
      )}
      {(person.code || door.cards_left !== 0) && <NewCard seat={person} />}
    </>
  );
}

function AddWalkIn(props: { door: Door; typed: string; onDone: (seat: string | null) => void }) {
  const [name, setName] = useState(props.typed);
  const { faction, field } = useFactionField(props.door.factions, props.door.seats);
  return (
    <AdminCommandForm
      command={{ type: "seat.add", name, faction }}
      submit={tr("Make their card")}
      onDone={({ created }) => props.onDone(created)}
    >
      <NameField label={tr("Their name")} value={name} onChange={setName} />
      {field}
    </AdminCommandForm>
  );
}
