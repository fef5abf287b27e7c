import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, newId } from "../connection/http";
import type { Command } from "../connection/protocol";
import { Choice, NAME_LENGTH, TextField } from "../widgets/fields";
import { Opener } from "../widgets/Sheet";
import { doorOf, type Game, type Paper, pdf, type Seat } from "./game";
import { Warnings } from "./Warnings";

interface OrderProps {
  game: Game;
  command: Command;
  submit: string;
  look?: string;
  onDone: () => void;
  children: ComponentChildren;
}

/** A command of the organiser's. Sent twice unchanged, it keeps its id and so happens once. */
function Order({ game, command, submit, look = "primary", onDone, children }: OrderProps) {
  const [trouble, setTrouble] = useState("");
  const sent = useRef({ text: "", id: "" });
  const send = async (event: Event) => {
    event.preventDefault();
    const text = JSON.stringify(command);
    if (sent.current.text !== text) sent.current = { text, id: newId() };
    const reply = await ask(`/games/${game.id}/commands`, {
      json: { ...command, id: sent.current.id },
    });
    if (reply.ok) onDone();
    else setTrouble(reply.error.message);
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Warnings of={[trouble]} />
      <button type="submit" class={look}>
        {submit}
      </button>
    </form>
  );
}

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
      game={game}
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
        game={game}
        command={{ type: "seat.rename", seat: seat.id, name }}
        submit="Rename"
        onDone={onDone}
      >
        <TextField label="Name" most={NAME_LENGTH} value={name} onChange={setName} />
      </Order>
      <div class="pairs">
        <Opener title={`Replace ${seat.name}’s card?`} button="Card lost…">
          {(close) => (
            <Order
              game={game}
              command={{ type: "seat.reissue", seat: seat.id }}
              submit="Give them a new card"
              onDone={() => onChange().then(close)}
            >
              <p>
                The old card stops at once, on every phone that has it open. They keep their seat,
                and scan the new code from this screen or from a fresh print.
              </p>
            </Order>
          )}
        </Opener>
        <Opener title={`Hand ${seat.name}’s seat to someone else`} button="Hand on…">
          {(close) => (
            <HandOn
              game={game}
              seat={seat}
              onDone={(to) => {
                setName(to);
                void onChange().then(close);
              }}
            />
          )}
        </Opener>
      </div>
      <Opener class="grave" title={`Revoke ${seat.name}’s card?`} button="Revoke card…">
        {() => (
          <Order
            game={game}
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

function HandOn({ game, seat, onDone }: { game: Game; seat: Seat; onDone: (to: string) => void }) {
  const [name, setName] = useState("");
  return (
    <Order
      game={game}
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
