/** Items on a phone: those that a player holds, and those that they have been shown. */

import type { ComponentChildren } from "preact";
import { type Kinds, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { dotted, ListItem, ListSection, StoredOpener } from "../../widgets";
import { ItemMoves, usesLeft } from "./ItemMoves";

export function OwnItems() {
  const { records, me } = useClient();
  return (
    <ListSection title={tr("Your items")}>
      {records.all("held_item").map((item) => (
        <Item key={item.id} item={item} note={usesLeft(item)}>
          {me.status === "playing" && <ItemMoves item={item} />}
        </Item>
      ))}
    </ListSection>
  );
}

export function ShownItems() {
  const shown = useClient().records.all("shown_item").reverse();
  return (
    <ListSection title={tr("Shown to you")}>
      {shown.map((item) => (
        <Item
          key={item.id}
          item={item}
          note={dotted(tr("Shown by {name}", { name: item.by }), usesLeft(item))}
        />
      ))}
    </ListSection>
  );
}

interface Props {
  item: Kinds["held_item" | "shown_item"];
  note: string;
  children?: ComponentChildren;
}

function Item({ item: { id, name, text }, note, children }: Props) {
  return (
    <ListItem title={<strong>{name}</strong>} note={note}>
      <StoredOpener name={`item:${id}`} class="small" verb={trc("verb", "Open")} title={name}>
        {text && <p class="prose">{text}</p>}
        {note && <p class="muted">{note}.</p>}
        {children}
      </StoredOpener>
    </ListItem>
  );
}
