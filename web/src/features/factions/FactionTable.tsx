import type { ComponentChildren, ComponentProps } from "preact";
import { type Kinds, useClient, useNow } from "../../connection";
import { tr } from "../../i18n";
import { Flag, Opener, Table } from "../../widgets";

/** The console's table of factions or characters. Its children are its rows. */
export function FactionTable(props: ComponentProps<typeof Table>) {
  return <Table {...props} class={`factions ${props.class ?? ""}`} />;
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
  const names = {
    title: title ?? faction.name,
    label: title ?? tr("Open {name}", { name: faction.name }),
  };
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
  const seats = records.seats({ faction });
  const here = seats.filter((seat) => presence.seats[seat.id]).length;
  const last = records.get("last_move", faction);
  const minutes = Math.floor((now - (last?.at ?? 0)) / 60_000);
  const quiet = game.status !== "ended" && last !== undefined && now >= last.quiet_at;
  return (
    <>
      <td class={here ? "" : "muted"}>
        {here}/{seats.length}
      </td>
      <td class="muted small last-move" title={last?.by ?? undefined}>
        {quiet ? (
          <span class="chip danger">{tr("Quiet {minutes}m", { minutes })}</span>
        ) : !last?.by ? (
          "–"
        ) : minutes > 0 ? (
          tr("{minutes}m", { minutes })
        ) : (
          tr("now")
        )}
      </td>
    </>
  );
}
