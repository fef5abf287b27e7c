import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { useShown } from "../../../features/control/requests";
import { FactionRow, FactionTable } from "../../../features/factions/FactionTable";
import { tr } from "../../../i18n";
import { Dialog, Section } from "../../../widgets";
import { Select } from "../../../widgets/fields";
import { dotted } from "../../../widgets/words";
import { ActionList } from "../moves/ActionList";
import { useChoices } from "../moves/choices";
import { OrderCard, ResultCard } from "../moves/OrderCard";
import { OrderForm } from "../moves/OrderForm";
import { AssistCard, isFrom, isTo, OfferCard } from "../moves/Requests";
import { TradeMoves } from "../moves/Trade";
import { counterOf, holdingsOf, isOpen, nameAfter, type Player } from "../terms";
import { Correctable } from "./Counters";

/** The rest are under each faction's name, and in the Counters drawer. */
const MOST_COLUMNS = 3;

export function Factions() {
  const { records } = useClient();
  const types = records.all("counter_type", { holder: "faction" }).slice(0, MOST_COLUMNS);
  const headings = types.map(({ id, name }) => (
    <span key={id} class="clipped counter-heading" title={name}>
      {name}
    </span>
  ));
  return (
    <FactionTable headings={[tr("Tap to act for"), ...headings, tr("Phones"), tr("Last move")]}>
      {useShown("faction").map((faction) => (
        <FactionRow
          key={faction.id}
          faction={faction}
          title={tr("Act for {faction}", { faction: faction.name })}
          dialog={<ActFor faction={faction.id} />}
        >
          {types.map(({ id }) => {
            const counter = counterOf(records, id, faction.id);
            return <td key={id}>{counter && <Correctable counter={counter} />}</td>;
          })}
        </FactionRow>
      ))}
    </FactionTable>
  );
}

function ActFor({ faction }: { faction: string }) {
  const { records } = useClient();
  const [chosen, setChosen] = useState("");
  const players = records.admitted({ faction, role: "player" });
  const player = players.find(({ id }) => id === chosen) ?? players[0];
  const options = players.map(({ id, name, part }) => ({
    id,
    name: dotted(part !== name && part, name),
  }));
  return (
    <>
      {player && (
        <Select label={tr("As")} options={options} value={player.id} onChange={setChosen} />
      )}
      <ul class="holdings">
        {holdingsOf(records, faction, player?.id ?? null).map(({ type, counter }) => (
          <li key={type.id}>
            <Correctable counter={counter} />{" "}
            <small class="subtext clipped">{nameAfter(counter.value, type)}</small>
          </li>
        ))}
      </ul>
      {player ? (
        <Moves key={player.id} player={player} />
      ) : (
        <p class="empty">{tr("Nobody plays for this faction. Add a player under People.")}</p>
      )}
    </>
  );
}

/** All that this player's phone could do. */
function Moves({ player }: { player: Player }) {
  const { records } = useClient();
  const { choices } = useChoices(player);
  const [picked, setPicked] = useState<string>();
  const [placed, setPlaced] = useState<string | null>(null);
  const [action, latest] = [records.get("action_type", picked), records.get("order", placed)];
  return (
    <>
      {latest?.stage === "settled" && <ResultCard order={latest} />}
      {records
        .all("offer")
        .filter((offer) => isTo(offer, player) || isFrom(offer, player))
        .map((offer) => (
          <OfferCard key={offer.id} offer={offer} player={player} />
        ))}
      {records.all("assist", { helper: player.faction ?? "" }).map((assist) => (
        <AssistCard key={assist.id} assist={assist} />
      ))}
      {records
        .all("order", { seat: player.id })
        .filter(isOpen)
        .map((order) => (
          // Closing a turn locks its orders only for the players.
          <OrderCard key={order.id} order={{ ...order, locked: false }} />
        ))}
      <Section title={tr("Their actions")}>
        <ActionList choices={choices ?? []} onPick={setPicked} />
      </Section>
      <TradeMoves player={player} />
      {action && (
        <Dialog title={action.name} onClose={() => setPicked(undefined)}>
          <OrderForm
            action={action}
            player={player}
            inList={choices?.find(({ id }) => id === picked)}
            onDone={setPlaced}
          />
        </Dialog>
      )}
    </>
  );
}
