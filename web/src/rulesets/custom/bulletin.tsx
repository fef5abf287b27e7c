import type { JSX } from "preact";
import type { Kinds, Records } from "../../connection";
import { FactionEmblem, FactionFlag } from "../../features/factions/FactionFlag";
import { tr } from "../../i18n";
import { signed } from "../../widgets";
import { labelled } from "../../widgets/words";
import type { Shift } from "./protocol";
import { figure } from "./terms";

/** A heading, and the list items under it. Those that are `brief` fit two to a line. */
export interface Chapter {
  title: string;
  items: JSX.Element[];
  brief?: boolean;
}

/** What the room learns from a published turn. */
export function chaptersOf(records: Records, bulletin: Kinds["bulletin"]): Chapter[] {
  const deeds = bulletin.deeds.map(({ faction, name, target, title }, index) => (
    <li key={index}>
      <span>
        <b>
          <FactionFlag id={faction} />
        </b>{" "}
        <span class="muted">{target ? labelled(name, target) : name}</span>
      </span>
      <strong>{title}</strong>
    </li>
  ));
  const sites = bulletin.sites.map(({ site, name, owner, was }) => (
    <li key={site}>
      <span>
        {name}{" "}
        {was && (
          <small class="muted">
            {tr("from {faction}", { faction: records.nameOf("faction", was) })}
          </small>
        )}
      </span>
      <strong>{owner ? <FactionFlag id={owner} /> : tr("Nobody’s")}</strong>
    </li>
  ));
  const moved = ({ name, faction, was, now }: Shift, index: number) => (
    <li key={index}>
      <span>
        <FactionEmblem id={faction} /> <bdi>{name}</bdi>
      </span>
      <b>
        <small class={now < was ? "danger" : "good"}>{signed(now - was)}</small> {figure(now)}
      </b>
    </li>
  );
  const shifts = [...records.all("counter_type"), { id: null, name: tr("The world") }].map(
    ({ id, name }) => ({
      title: name,
      items: bulletin.shifts.filter(({ counter }) => counter === id).map(moved),
      brief: true,
    }),
  );
  return [
    { title: tr("What was done"), items: deeds },
    { title: tr("Changing hands"), items: sites },
    ...shifts,
  ].filter(({ items }) => items.length);
}
