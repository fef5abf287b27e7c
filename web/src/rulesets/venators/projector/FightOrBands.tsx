import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { dotted, Flag } from "../../../widgets";
import { nameAndRound, Order, statusOf } from "../fight/Order";
import type { Fight } from "../terms";
import "./projector.css";

const ONE_COLUMN = 7;
const MOST_SHOWN = 2 * ONE_COLUMN;

function WallFight({ fight }: { fight: Fight }) {
  // A long order scrolls with the turn, a column at a time, so that it can be read from afar.
  const { combatants, up } = fight;
  const place = Math.max(0, combatants.map(({ id }) => id).indexOf(up ?? ""));
  const start = combatants.length > MOST_SHOWN ? place - (place % ONE_COLUMN) : 0;
  const some = combatants.slice(start, start + MOST_SHOWN);
  return (
    <div class={`stack wall-fight ${fight.combatants.length > ONE_COLUMN ? "crowded" : ""}`}>
      <p class="muted">
        {dotted(
          nameAndRound(fight),
          some.length < combatants.length &&
            tr("{first} to {last} of {total}", {
              first: start + 1,
              last: start + some.length,
              total: combatants.length,
            }),
        )}
      </p>
      <h2 class="headline">{statusOf(fight)}</h2>
      <Order fight={fight} some={some} />
    </div>
  );
}

function Bands() {
  const bands = useClient().records.all("faction");
  return (
    <ul class="wall-bands">
      {bands.map((band) => (
        <li key={band.id} style={{ borderColor: band.colour }}>
          <h2>
            <Flag of={band} />
          </h2>
          <p class="muted">{band.motto}</p>
        </li>
      ))}
    </ul>
  );
}

export function FightOrBands() {
  const fight = useClient().records.one("fight");
  return fight ? <WallFight fight={fight} /> : <Bands />;
}
