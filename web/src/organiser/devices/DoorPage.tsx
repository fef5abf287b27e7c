import { useEffect, useState } from "preact/hooks";
import { usualPaper } from "../../features/characters/SheetLinks";
import { Connected } from "../../features/seats/Connected";
import { Button } from "../../widgets/buttons";
import { Section } from "../../widgets/Card";
import { Dialog, Opener } from "../../widgets/Dialog";
import { type Banner, Flag } from "../../widgets/Emblem";
import { NAME_LENGTH, TextField } from "../../widgets/fields";
import { counted, includesText } from "../../widgets/words";
import { AdminCommandForm } from "../AdminCommandForm";
import type { Seat } from "../game";
import { Newcomer } from "../Newcomer";
import { NewCard, useFactionField } from "../SeatForms";
import { useAnswer } from "../useAnswer";
import { Warnings } from "../Warnings";

type Person = Pick<Seat, "id" | "name" | "part" | "faction" | "status" | "reissued"> & {
  connected: number;
  /** Null unless this device made their present card. */
  code: string | null;
};

interface Door {
  title: string;
  factions: (Banner & { id: string })[];
  seats: Person[];
  /** For how many more people it can make a card. Null if there is no limit. */
  cards_left: number | null;
}

interface Props {
  path: string;
  door: Door;
  onChange: () => Promise<void>;
}

const REFRESH_MS = 3_000;

/** The whole of what a device at the door can do, for one hand. */
export function DoorPage({ game }: { game: string }) {
  const path = `/games/${game}/door`;
  const { answer: door, error, refresh } = useAnswer<Door>(path, REFRESH_MS);
  const [sought, setSought] = useState("");
  const [opened, setOpened] = useState<string | null>(null);
  const title = door?.title;
  useEffect(() => {
    document.title = title ? `Door · ${title}` : "Roundkeeper";
  }, [title]);
  if (!door) return <Warnings of={[error]} />;

  const props = { path, door, onChange: refresh };
  const waiting = door.seats.filter(
    ({ status, name }) => status === "waiting" && includesText(name, sought),
  );
  const players = door.seats.filter(({ status }) => status !== "waiting");
  const found = players
    .filter(({ name, part }) => includesText(`${name} ${part ?? ""}`, sought))
    .sort((one, other) => one.name.localeCompare(other.name));
  const person = door.seats.find(({ id }) => id === opened);
  const connected = players.filter((each) => each.connected).length;
  return (
    <div class="door-page stack">
      <h1 dir="auto">{door.title}</h1>
      <Warnings of={[error]} />
      <TextField label="Find a name" value={sought} onChange={setSought} />
      {waiting.length > 0 && (
        <Section title="Waiting to be let in">
          {waiting.map((each) => (
            <Newcomer
              key={each.id}
              path={`${path}/commands`}
              seat={each}
              faction={factionOf(door, each)}
              onChange={refresh}
            />
          ))}
        </Section>
      )}
      <Section
        title={counted(players.length, "player")}
        aside={<span class="muted small">{connected} connected</span>}
      >
        {found.length ? (
          <ul class="card list">
            {found.map((each) => (
              <li key={each.id}>
                <Who door={door} person={each} />
                <Button label={`Card of ${each.name}`} onClick={() => setOpened(each.id)}>
                  Card…
                </Button>
              </li>
            ))}
          </ul>
        ) : (
          <p class="empty">{waiting.length ? "Nobody else" : "Nobody"} has that name.</p>
        )}
      </Section>
      <div class="door-foot">
        {door.cards_left === 0 ? (
          <p class="muted">
            This device has made all the cards that it can. Ask the organiser to pair it again.
          </p>
        ) : (
          <Opener class="primary" title="Add a walk-in">
            {(close) => (
              <AddWalkIn
                {...props}
                typed={found.length ? "" : sought}
                onDone={async (seat) => {
                  await refresh();
                  close();
                  setOpened(seat);
                }}
              />
            )}
          </Opener>
        )}
      </div>
      {person && (
        <Dialog title={person.name} onClose={() => setOpened(null)}>
          <TheirCard {...props} person={person} />
        </Dialog>
      )}
    </div>
  );
}

function factionOf(door: Door, person: Person) {
  return door.factions.find(({ id }) => id === person.faction);
}

function Who({ door, person }: { door: Door; person: Person }) {
  return (
    <span class="grow">
      <strong>
        <bdi>{person.name}</bdi>
      </strong>{" "}
      {person.connected > 0 && <Connected devices={person.connected} />}
      <small>
        <Flag of={factionOf(door, person)} />
      </small>
      {person.part && person.part !== person.name && <small>as {person.part}</small>}
    </span>
  );
}

function TheirCard({ path, door, person, onChange }: Props & { person: Person }) {
  const files = `/api/v1${path}/${person.id}`;
  return (
    <>
      <p class="row">
        <Flag of={factionOf(door, person)} />
        {person.part && person.part !== person.name && <span class="muted">as {person.part}</span>}
        <Connected devices={person.connected} />
      </p>
      {person.code ? (
        <>
          <img
            class="qr"
            src={`${files}/qr.svg?card=${person.reissued}`}
            alt={`The QR code of ${person.name}’s card`}
          />
          <p class="printed door-code">{person.code}</p>
          <a
            class="button"
            href={`${files}/card.pdf?paper=${usualPaper()}`}
            target="_blank"
            rel="noreferrer"
          >
            Print this card
          </a>
        </>
      ) : (
        <p class="muted">The door is not shown their present card, only one that it makes.</p>
      )}
      {(person.code || door.cards_left !== 0) && (
        <NewCard path={`${path}/commands`} seat={person} onChange={onChange} />
      )}
    </>
  );
}

function AddWalkIn(props: Props & { typed: string; onDone: (seat: string | null) => void }) {
  const [name, setName] = useState(props.typed);
  const { faction, field } = useFactionField(props.door);
  return (
    <AdminCommandForm
      path={`${props.path}/commands`}
      command={{ type: "seat.add", name, faction }}
      submit="Make their card"
      onDone={props.onDone}
    >
      <TextField label="Their name" most={NAME_LENGTH} value={name} onChange={setName} />
      {field}
    </AdminCommandForm>
  );
}
