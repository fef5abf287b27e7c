import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Connected } from "../features/seats/Connected";
import { Section } from "../widgets/Card";
import { Opener } from "../widgets/Dialog";
import { Flag } from "../widgets/Emblem";
import { TextField } from "../widgets/fields";
import { counted, includesText, titled } from "../widgets/words";
import type { Address } from "./AddressForm";
import type { Game, Paper, Seat } from "./game";
import { Newcomer } from "./Newcomer";
import { FontWarnings } from "./print/FontWarnings";
import { AddSeat, commandsOf, OneSeat } from "./SeatForms";

interface Props {
  game: Game;
  address: Address;
  paper: Paper;
  onChange: () => Promise<void>;
}

/** A faction, a crew or a banner, or with no `faction` the GMs and screens. */
type GroupProps = Props & { faction: string | null; name: string };

export function Newcomers({ game, onChange }: Pick<Props, "game" | "onChange">) {
  const waiting = game.seats.filter(({ status }) => status === "waiting");
  return waiting.length ? (
    <Section title="Waiting to be let in">
      <div class="tiles">
        {waiting.map((seat) => (
          <Newcomer
            key={seat.id}
            path={commandsOf(game)}
            seat={seat}
            faction={game.factions.find(({ id }) => id === seat.faction)}
            onChange={onChange}
          />
        ))}
      </div>
    </Section>
  ) : null;
}

export function Seats(props: Props) {
  const { factions, banners } = props.game;
  const [sought, setSought] = useState("");
  const found = props.game.seats.filter(({ name, part }) =>
    includesText(`${name} ${part ?? ""}`, sought),
  );
  const sides = new Set(
    factions.map((each) => banners.find(({ id }) => id === each.banner) ?? each),
  );
  return (
    <section class="stack">
      <h2>Seats</h2>
      <p class="muted">
        Each seat has a card. Put real names on them, or leave the parts’ names. An unused card does
        no harm.{banners.length > 0 && " A seat added beside a banner goes to its smallest crew."}
      </p>
      <FontWarnings game={props.game} />
      <TextField label="Find a name" value={sought} onChange={setSought} />
      {sought.trim() ? (
        <div class="card">
          {found.length ? (
            <SeatList {...props} seats={found} flagged />
          ) : (
            <p class="muted">Nobody has that name.</p>
          )}
        </div>
      ) : (
        <div class={`tiles ${banners.length ? "folding" : ""}`}>
          {[...sides].map((side) => (
            <Group key={side.id} {...props} faction={side.id} name={side.name}>
              <Flag of={side} />
            </Group>
          ))}
          <Group {...props} faction={null} name="GMs and screens">
            GMs and screens
          </Group>
        </div>
      )}
    </section>
  );
}

function Group({ children, ...props }: GroupProps & { children: ComponentChildren }) {
  const crews = props.game.factions.filter(({ banner }) => banner && banner === props.faction);
  return (
    <article class="card">
      <div class="section-head">
        <h3>{children}</h3>
        <Adder {...props} />
      </div>
      {crews.length ? (
        <div>
          {crews.map((crew) => (
            <Crew key={crew.id} {...props} faction={crew.id} name={crew.name} />
          ))}
        </div>
      ) : (
        <SeatList
          {...props}
          seats={props.game.seats.filter((seat) => seat.faction === props.faction)}
        />
      )}
    </article>
  );
}

/** Folded to one line, or 150 seats would bury the rest of the page. */
function Crew(props: GroupProps) {
  const { game, faction, name } = props;
  const seats = game.seats.filter((seat) => seat.faction === faction);
  const connected = seats.filter((seat) => game.presence.seats[seat.id]).length;
  const waiting = seats.filter((seat) => seat.status === "waiting").length;
  return (
    <details class="crew-seats">
      <summary>
        <bdi>{name}</bdi>{" "}
        <small>
          {counted(seats.length, "seat")}
          {connected > 0 && `, ${connected} connected`}
          {waiting > 0 && `, ${waiting} waiting`}
        </small>
      </summary>
      <SeatList {...props} seats={seats} />
      <Adder {...props} />
    </details>
  );
}

function Adder({ game, faction, name, onChange }: GroupProps) {
  const title = `Add a seat: ${name}`;
  return (
    <Opener class="small" title={title} label={title} button="Add a seat">
      {(close) => <AddSeat game={game} faction={faction} onDone={() => onChange().then(close)} />}
    </Opener>
  );
}

/** `flagged` says whose each seat is, where the list does not. */
function SeatList({
  game,
  address,
  paper,
  seats,
  flagged,
  onChange,
}: Props & { seats: Seat[]; flagged?: boolean }) {
  return (
    <ul class="list">
      {seats.map((seat) => (
        <li key={seat.id}>
          <span class="grow">
            <bdi>{seat.name}</bdi>{" "}
            {seat.status !== "playing" && <span class="chip">{titled(seat.status)}</span>}
            {seat.part && seat.part !== seat.name && <small>as {seat.part}</small>}
          </span>
          {flagged && <Flag of={game.factions.find(({ id }) => id === seat.faction)} />}
          {game.presence.seats[seat.id] && (
            <Connected devices={game.presence.seats[seat.id] ?? 0} />
          )}
          <Opener
            class="plain small"
            title={seat.name}
            label={`Card of ${seat.name}`}
            button="Card…"
          >
            {(close) => (
              <OneSeat
                game={game}
                address={address}
                paper={paper}
                seat={seat}
                onChange={onChange}
                onDone={() => onChange().then(close)}
              />
            )}
          </Opener>
        </li>
      ))}
    </ul>
  );
}
