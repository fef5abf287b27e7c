import { useState } from "preact/hooks";
import { Opener } from "../widgets/Dialog";
import { Choice, NAME_LENGTH, Select, TextField } from "../widgets/fields";
import { counted } from "../widgets/words";
import type { Address } from "./AddressForm";
import { AdminCommandForm } from "./AdminCommandForm";
import { cardUrl, type Game, type Paper, pdf, type Seat } from "./game";
import { PrintLink } from "./print/PrintLink";

export const commandsOf = (game: Game) => `/games/${game.id}/commands`;

export function AddSeat({
  game,
  faction,
  onDone,
}: {
  game: Game;
  faction: string | null;
  onDone: () => void;
}) {
  const [name, setName] = useState("");
  const [role, setRole] = useState<Seat["role"]>(faction ? "player" : "gm");
  return (
    <AdminCommandForm
      path={commandsOf(game)}
      command={{ type: "seat.add", name, role, faction }}
      submit="Add it"
      onDone={onDone}
    >
      <TextField label="Name" most={NAME_LENGTH} value={name} onChange={setName} />
      {!faction && (
        <Choice
          label="Role"
          options={["gm", "screen"] as const}
          show={(each) => (each === "gm" ? "GM" : "Projector")}
          value={role}
          onChange={setRole}
        />
      )}
    </AdminCommandForm>
  );
}

export function OneSeat({
  game,
  address,
  paper,
  seat,
  onChange,
  onDone,
}: {
  game: Game;
  address: Address;
  paper: Paper;
  seat: Seat;
  onChange: () => Promise<void>;
  onDone: () => void;
}) {
  const [name, setName] = useState(seat.name);
  return (
    <>
      <img
        class="qr"
        src={`/api/v1/games/${game.id}/seats/${seat.id}/qr.svg?card=${seat.reissued}`}
        alt={`The QR code of ${seat.name}’s card`}
      />
      <p>
        {seat.reissued ? "New code" : "Code"}: <span class="printed">{seat.code}</span>
      </p>
      <div class="pairs">
        <a class="button" href={cardUrl(seat)} target="_blank" rel="noreferrer">
          Open as them
        </a>
        <PrintLink href={pdf(game, "cards", paper, seat.id)} address={address}>
          Print this card
        </PrintLink>
      </div>
      <AdminCommandForm
        path={commandsOf(game)}
        command={{ type: "seat.rename", seat: seat.id, name }}
        submit="Rename"
        onDone={onDone}
      >
        <TextField label="Name" most={NAME_LENGTH} value={name} onChange={setName} />
      </AdminCommandForm>
      {seat.faction && game.factions.length > 1 && (
        <Opener title={`Move ${seat.name}`} button="Move…">
          {() => <Move game={game} seat={seat} onDone={onDone} />}
        </Opener>
      )}
      <NewCard path={commandsOf(game)} seat={seat} onChange={onChange} onHandedTo={setName} />
      <Opener class="grave" title={`Revoke ${seat.name}’s card?`} button="Revoke card…">
        {() => (
          <AdminCommandForm
            path={commandsOf(game)}
            command={{ type: "seat.revoke", seat: seat.id }}
            submit="Revoke it"
            look="grave"
            onDone={onDone}
          >
            <p>It stops working at once, and for good.</p>
          </AdminCommandForm>
        )}
      </Opener>
    </>
  );
}

interface FactionFieldProps {
  factions: { id: string; name: string }[];
  seats: { faction: string | null }[];
}

/** The faction that they join, with each one's size. It starts on the smallest. */
export function useFactionField({ factions, seats }: FactionFieldProps) {
  const size = (faction: string) => seats.filter((seat) => seat.faction === faction).length;
  const [faction, setFaction] = useState(
    () => [...factions].sort((one, other) => size(one.id) - size(other.id))[0]?.id ?? "",
  );
  const field = (
    <Select
      label="They join"
      options={factions.map(({ id, name }) => [id, `${name} (${counted(size(id), "seat")})`])}
      value={faction}
      onChange={setFaction}
    />
  );
  return { faction, field };
}

function Move({ game, seat, onDone }: { game: Game; seat: Seat; onDone: () => void }) {
  const factions = game.factions.filter(({ id }) => id !== seat.faction);
  const { faction, field } = useFactionField({ factions, seats: game.seats });
  return (
    <AdminCommandForm
      path={commandsOf(game)}
      command={{ type: "seat.move", seat: seat.id, faction }}
      submit="Move them"
      onDone={onDone}
    >
      {field}
      <p>
        They keep their part, and their card still works. A printed card will show the old faction
        until you print it again.
      </p>
    </AdminCommandForm>
  );
}

interface NewCardProps {
  /** The route that takes the commands. */
  path: string;
  seat: { id: string; name: string };
  onChange: () => Promise<void>;
  onHandedTo?: (name: string) => void;
}

/** The two ways to give a seat a new card. */
export function NewCard({ path, seat, onChange, onHandedTo }: NewCardProps) {
  return (
    <div class="pairs">
      <Opener title={`Replace ${seat.name}’s card?`} button="Card lost…">
        {(close) => (
          <AdminCommandForm
            path={path}
            command={{ type: "seat.reissue", seat: seat.id }}
            submit="Give them a new card"
            onDone={() => onChange().then(close)}
          >
            <p>
              The old card stops at once, on every phone that has it open. They keep their seat, and
              scan the new code from this screen or from a fresh print.
            </p>
          </AdminCommandForm>
        )}
      </Opener>
      <Opener title={`Hand ${seat.name}’s seat to someone else`} button="Hand on…">
        {(close) => (
          <HandOn
            path={path}
            seat={seat}
            onDone={(to) => {
              onHandedTo?.(to);
              void onChange().then(close);
            }}
          />
        )}
      </Opener>
    </div>
  );
}

function HandOn({
  path,
  seat,
  onDone,
}: Pick<NewCardProps, "path" | "seat"> & { onDone: (to: string) => void }) {
  const [name, setName] = useState("");
  return (
    <AdminCommandForm
      path={path}
      command={{ type: "seat.reissue", seat: seat.id, name }}
      submit="Hand it on"
      onDone={() => onDone(name.trim())}
    >
      <p>
        They get the seat’s part, goal and notes, and a new code. {seat.name}’s card stops working.
      </p>
      <TextField label="Who takes it" most={NAME_LENGTH} value={name} onChange={setName} />
    </AdminCommandForm>
  );
}
