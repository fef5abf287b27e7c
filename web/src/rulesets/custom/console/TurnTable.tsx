import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Records, useClient, useStored } from "../../../connection";
import { useDesk } from "../../../features/control/requests";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { alphabetically, rich, tr } from "../../../i18n";
import { Button, Icon } from "../../../widgets";
import { Choice } from "../../../widgets/fields";
import { dotted, includesText, quoted } from "../../../widgets/words";
import { figure, type Order, titleOf } from "../terms";
import { standingOf, useRuling } from "./drafts";

const VIEWS = [
  { id: "By target", name: tr("By target") },
  { id: "By faction", name: tr("By faction") },
];
/** Fewer orders than this need no filters. */
const MANY = 8;
const PAGE = 150;
const MOST_DICE = 4;

interface Group {
  id: string;
  heading: ComponentChildren;
  orders: Order[];
}

/**
 * Every sealed order at this GM's desk. No draft changes a row's place or its height, so that one
 * GM's work never moves another's.
 */
export function TurnTable({ sealed }: { sealed: Order[] }) {
  const { records } = useClient();
  const { receives } = useDesk();
  const [view, setView] = useStored("turn view", "By target");
  const [written, setWritten] = useState(false);
  const [chosenByGms, setChosenByGms] = useState(false);
  const [search, setSearch] = useState("");
  const [most, setMost] = useState(PAGE);
  const [, setRuling] = useRuling();

  const isForGms = (order: Order) => standingOf(records, order).gmChooses;
  const wordsOf = (order: Order) =>
    dotted(titleOf(order), order.by, order.text, records.nameOf("faction", order.faction));
  const shown = sealed
    .filter((order) => receives(order.faction) && (!written || order.text))
    .filter((order) => !chosenByGms || isForGms(order))
    .filter((order) => !search || includesText(wordsOf(order), search));
  const byFaction = view === "By faction";
  const groups = (byFaction ? factionGroups : targetGroups)(records, shown);
  const ids = groups.flatMap(({ orders }) => orders.map(({ id }) => id));
  const drawn = new Set(ids.slice(0, most));
  const open = (order: string) => setRuling({ order, next: ids.slice(ids.indexOf(order) + 1) });
  return (
    <>
      <div class="row turn-filters small">
        <Choice
          bare
          label={tr("Arrange the orders")}
          options={VIEWS}
          value={view}
          onChange={setView}
        />
        {(sealed.length > MANY || written || chosenByGms || search) && (
          <>
            <Button pressed={written} onClick={() => setWritten(!written)}>
              {tr("Written only")}
            </Button>
            {(chosenByGms || sealed.some(isForGms)) && (
              <Button pressed={chosenByGms} onClick={() => setChosenByGms(!chosenByGms)}>
                {tr("GM’s choice only")}
              </Button>
            )}
            <input
              class="grow"
              type="search"
              aria-label={tr("Find an order")}
              placeholder={tr("Find…")}
              value={search}
              onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            />
          </>
        )}
      </div>
      {!shown.length && (
        <p class="empty">{tr("None of the orders is at your desk, or fits that.")}</p>
      )}
      {groups.map(({ id, heading, orders }) => {
        const rows = orders.filter((order) => drawn.has(order.id));
        return (
          rows.length > 0 && (
            <div key={id} class="turn-group">
              <h3>{heading}</h3>
              <ul>
                {rows.map((order) => (
                  <li key={order.id}>
                    <Row order={order} byFaction={byFaction} onOpen={() => open(order.id)} />
                  </li>
                ))}
              </ul>
            </div>
          )
        );
      })}
      {ids.length > most && (
        <Button onClick={() => setMost(most + PAGE)}>
          {tr("Show more of the {total}", { total: ids.length })}
        </Button>
      )}
    </>
  );
}

function factionGroups(records: Records, orders: Order[]): Group[] {
  return records.all("faction").map(({ id }) => ({
    id,
    heading: <FactionFlag id={id} />,
    orders: orders.filter(({ faction }) => faction === id),
  }));
}

/** Sites, factions and players by name. Orders with no target follow, under their action. */
function targetGroups(records: Records, orders: Order[]): Group[] {
  const groups = new Map<string, Group>();
  const place = (order: Order) => records.get("action_type", order.action)?.order ?? 0;
  const sorted = [...orders].sort(
    (a, b) =>
      (b.target_kind ?? "").localeCompare(a.target_kind ?? "") ||
      alphabetically(a.target_name, b.target_name) ||
      place(a) - place(b),
  );
  for (const order of sorted) {
    const id = `${order.target_kind} ${order.target ?? order.action}`;
    const group = groups.get(id) ?? { id, heading: <Target order={order} />, orders: [] };
    groups.set(id, group);
    group.orders.push(order);
  }
  return [...groups.values()];
}

function Target({ order: { name, target, target_kind, target_name } }: { order: Order }) {
  const owner = useClient().records.get("site", target_kind === "site" ? target : null)?.owner;
  if (target_kind === "faction") {
    const places = { small: <small class="muted" />, faction: <FactionFlag id={target} /> };
    return rich("<small>Aimed at</small> {faction}", places);
  }
  return (
    <>
      {target_name || name}{" "}
      {owner && (
        <small class="muted">
          {rich("held by {faction}", { faction: <FactionFlag id={owner} /> })}
        </small>
      )}
    </>
  );
}

function Row(props: { order: Order; byFaction: boolean; onOpen: () => void }) {
  const { order, byFaction, onOpen } = props;
  const { action, draft, outcome, tone, isOverruled, needsChoice } = standingOf(
    useClient().records,
    order,
  );
  const faces = draft?.dice.slice(0, draft.pool) ?? [];
  const total = draft?.score ?? (action?.roll ? draft?.total : order.stake || undefined);
  return (
    <Button
      class={`plain order ${byFaction ? "by-faction" : ""}`}
      meaning={order.id}
      onClick={onOpen}
    >
      <span class="who clipped">{byFaction ? order.by : <FactionFlag id={order.faction} />}</span>{" "}
      <span class="what clipped">
        {order.private && <Icon name="lock" />} {byFaction ? titleOf(order) : order.name}
        {order.stake > 0 && order.stake !== total && (
          <span class="muted"> · {tr("stake {amount}", { amount: order.stake })}</span>
        )}
      </span>{" "}
      <span class="roll">
        {faces.length <= MOST_DICE && faces.map((face, index) => <i key={index}>{face} </i>)}
        {total !== undefined && <b>{figure(total)}</b>}
      </span>{" "}
      <span class={`outcome clipped ${outcome ? "" : "muted"}`} data-outcome={outcome && tone}>
        {isOverruled && "✎ "}
        {needsChoice ? (
          <mark>{tr("To choose")}</mark>
        ) : (
          (outcome?.name ?? (action?.contest ? tr("At closing") : tr("Done")))
        )}
      </span>{" "}
      <span class="gm clipped muted">
        {draft?.ruled_by && (
          <>
            <Icon name={draft.text || draft.results.length ? "note" : "tick"} /> {draft.ruled_by}
          </>
        )}
      </span>
      {order.text && (
        <span class="written muted" dir="auto">
          {quoted(order.text)}
        </span>
      )}
    </Button>
  );
}
