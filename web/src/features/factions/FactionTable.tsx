import type { ComponentChildren } from "preact";
import { type Kinds, useClient, useNow } from "../../connection";
import { Flag, Opener } from "../../widgets";

/** The console's table of factions or characters. Its children are its rows. */
export function FactionTable(props: {
  headings: ComponentChildren[];
  class?: string;
  /** Set if its children are `tbody`s, one for each group of rows. */
  grouped?: boolean;
  children: ComponentChildren;
}) {
  return (
    <table class={`factions ${props.class ?? ""}`}>
      <thead>
        <tr>
          {props.headings.map((heading, index) => (
            <th key={index} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {props.grouped ? props.children : <tbody>{props.children}</tbody>}
    </table>
  );
}

interface RowProps {
  faction: Kinds["faction"];
  /** The dialog that a tap on the faction's name opens. */
  dialog: ComponentChildren;
  title?: string;
  wide?: boolean;
  /** The game's own cells. */
  children: ComponentChildren;
}

export function FactionRow({ faction, dialog, title, wide, children }: RowProps) {
  const names = { title: title ?? faction.name, label: title ?? `Open ${faction.name}` };
  return (
    <tr>
      <th scope="row">
        <Opener {...names} wide={wide} class="plain" button={<Flag of={faction} />}>
          {dialog}
        </Opener>
      </th>
      {children}
      <Activity faction={faction.id} />
    </tr>
  );
}

/** Two cells of a faction's row: its connected phones, and how long since it last moved. */
function Activity({ faction }: { faction: string }) {
  const { records, presence, game } = useClient();
  const now = useNow(5_000);
  const seats = records
    .all("seat")
    .filter((seat) => seat.faction === faction && seat.status !== "revoked");
  const here = seats.filter((seat) => presence.seats[seat.id]).length;
  const last = records.get("last_move", faction);
  const minutes = Math.floor((now - (last?.at ?? 0)) / 60_000);
  const quiet = game.status !== "ended" && last !== undefined && now >= last.quiet_at;
  return (
    <>
      <td class={here ? "" : "muted"}>
        {here}/{seats.length}
      </td>
      <td class="last-move" title={last?.by ?? undefined}>
        {quiet ? (
          <span class="chip danger">Quiet {minutes}m</span>
        ) : !last?.by ? (
          "–"
        ) : minutes > 0 ? (
          `${minutes}m`
        ) : (
          "now"
        )}
      </td>
    </>
  );
}
