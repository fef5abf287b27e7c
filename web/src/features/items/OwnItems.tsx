/** Items on a phone: those that a player holds, and those that they have been shown. */

import type { ComponentChildren } from "preact";
import { type Kinds, useClient } from "../../connection";
import { dotted, ListItem, ListSection, StoredOpener } from "../../widgets";
import { ItemMoves, usesLeft } from "./ItemMoves";

export function OwnItems() {
  const { records, me } = useClient();
  return (
    <ListSection title="Your items">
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
    <ListSection title="Shown to you">
      {shown.map((item) => (
        <Item key={item.id} item={item} note={dotted(`Shown by ${item.by}`, usesLeft(item))} />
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
      <StoredOpener name={`item:${id}`} class="small" verb="Open" title={name}>
        {text && <p class="prose">{text}</p>}
        {note && <p class="muted">{note}.</p>}
        {children}
      </StoredOpener>
    </ListItem>
  );
}
