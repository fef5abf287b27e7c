import { rich, tr, trc } from "../../i18n";
import { Flag, Opener, Section } from "../../widgets";
import { AdminCommandForm } from "../forms";
import { byId } from "../game";
import type { Look, SeatDetail } from "../protocol";

interface Props {
  seats: Pick<SeatDetail, "id" | "name" | "faction" | "status">[];
  factions: Look[];
  /** Side by side, where there is room. */
  tiled?: boolean;
}

/** Those who scanned a poster or a spare card, and wait to be let in. */
export function Newcomers({ seats, factions, tiled }: Props) {
  const waiting = seats.filter(({ status }) => status === "waiting");
  if (!waiting.length) return null;
  const cards = waiting.map(({ id, name, faction }) => (
    <article key={id} class="card calling" aria-label={tr("{name} asks to join", { name })}>
      <p>
        {rich("{name} asks to join {faction}", {
          name: <strong dir="auto">{name}</strong>,
          faction: <Flag of={byId(factions, faction)} />,
        })}
      </p>
      <div class="pairs">
        <Opener title={tr("Turn {name} away?", { name })} button={tr("Turn away…")}>
          <AdminCommandForm
            command={{ type: "seat.turn_away", seat: id }}
            submit={tr("Turn them away")}
            look="grave"
          >
            <p>{tr("They can ask again from a poster.")}</p>
          </AdminCommandForm>
        </Opener>
        <AdminCommandForm command={{ type: "seat.admit", seat: id }} submit={tr("Let them in")} />
      </div>
    </article>
  ));
  return (
    <Section title={trc("a list of people", "Waiting to be let in")}>
      {tiled ? <div class="tiles">{cards}</div> : cards}
    </Section>
  );
}
