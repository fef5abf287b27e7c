import { useState } from "preact/hooks";
import { Choice, NAME_LENGTH, TextField } from "../widgets/fields";
import { Opener } from "../widgets/Sheet";
import { doorOf, type Game, type Paper, pdf, type Seat } from "./game";
import { Order } from "./Order";

const commandsOf = (game: Game) => `/games/${game.id}/commands`;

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
    <Order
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
    </Order>
  );
}

export function OneSeat({
  game,
  paper,
  seat,
  onChange,
  onDone,
}: {
  game: Game;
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
        <a class="button" href={doorOf(seat)} target="_blank" rel="noreferrer">
          Open as them
        </a>
        <a
          class="button"
          href={pdf(game, "cards", paper, seat.id)}
          target="_blank"
          rel="noreferrer"
        >
          Print this card
        </a>
      </div>
      <Order
        path={commandsOf(game)}
        command={{ type: "seat.rename", seat: seat.id, name }}
        submit="Rename"
        onDone={onDone}
      >
        <TextField label="Name" most={NAME_LENGTH} value={name} onChange={setName} />
      </Order>
      <NewCard path={commandsOf(game)} seat={seat} onChange={onChange} onHandedTo={setName} />
      <Opener class="grave" title={`Revoke ${seat.name}’s card?`} button="Revoke card…">
        {() => (
          <Order
            path={commandsOf(game)}
            command={{ type: "seat.revoke", seat: seat.id }}
            submit="Revoke it"
            look="grave"
            onDone={onDone}
          >
            <p>It stops working at once, and for good.</p>
          </Order>
        )}
      </Opener>
    </>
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
          <Order
            path={path}
            command={{ type: "seat.reissue", seat: seat.id }}
            submit="Give them a new card"
            onDone={() => onChange().then(close)}
          >
            <p>
              The old card stops at once, on every phone that has it open. They keep their seat, and
              scan the new code from this screen or from a fresh print.
            </p>
          </Order>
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
    <Order
      path={path}
      command={{ type: "seat.reissue", seat: seat.id, name }}
      submit="Hand it on"
      onDone={() => onDone(name.trim())}
    >
      <p>
        They get the seat’s part, goal and notes, and a new code. {seat.name}’s card stops working.
      </p>
      <TextField label="Who takes it" most={NAME_LENGTH} value={name} onChange={setName} />
    </Order>
  );
}
