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
  onDone,
}: {
  game: Game;
  paper: Paper;
  seat: Seat;
  onDone: () => void;
}) {
  const [name, setName] = useState(seat.name);
  return (
    <>
      <p>
        Code: <span class="printed">{seat.code}</span>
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
