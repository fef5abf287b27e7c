import { useLink } from "../../connection/hooks";
import { Flag } from "../../widgets/Emblem";
import { Order, standingOf } from "../fight/Order";
import type { Fight } from "../terms";
import "./screen.css";

const ONE_COLUMN = 7;

export function WallFight({ fight }: { fight: Fight }) {
  return (
    <div class={`stack wall-fight ${fight.combatants.length > ONE_COLUMN ? "crowded" : ""}`}>
      <p class="muted">
        {fight.name}
        {fight.round > 0 && ` · Round ${fight.round}`}
      </p>
      <h2 class="headline">{standingOf(fight)}</h2>
      <Order fight={fight} />
    </div>
  );
}

export function Bands() {
  return (
    <ul class="wall-bands">
      {useLink()
        .records.all("faction")
        .map((band) => (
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

export function Standing() {
  const fight = useLink().records.one("fight");
  return fight ? <WallFight fight={fight} /> : <Bands />;
}
