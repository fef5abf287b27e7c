/** Who holds what, on the console. */

import { type Kinds, type Records, useClient } from "../../connection";
import { ListOpener } from "../../console/ListOpener";
import { tr, trn } from "../../i18n";
import { ChipRow, ListItem, ListSection, Opener } from "../../widgets";
import { knownAs } from "../cast/CastSearch";
import { PersonForm } from "../cast/PersonPicker";
import { ItemMoves, usesLeft } from "./ItemMoves";

type HeldItem = Kinds["held_item"];

const MOST_NAMED = 3;

function holder(records: Records, item: HeldItem): string {
  const seat = records.get("seat", item.seat);
  if (!seat) return tr("A former player");
  const name = knownAs(seat);
  return seat.status === "revoked" ? tr("{name} (gone)", { name }) : name;
}

export function Items() {
  const types = useClient().records.all("item_type");
  return (
    <ul class="list">
      {types.map((type) => (
        <ItemType key={type.id} type={type} />
      ))}
    </ul>
  );
}

function ItemType({ type: { id, name, text, unique, words } }: { type: Kinds["item_type"] }) {
  const { records } = useClient();
  const held = records.all("held_item", { item_type: id });
  const holders =
    held.length > MOST_NAMED
      ? trn("{count} copy in play", "{count} copies in play", held.length)
      : held.map((item) => holder(records, item)).join(", ");

  return (
    <li>
      <ListOpener title={name} note={holders || tr("Nobody has it")}>
        {text && <p class="prose ruled">{text}</p>}
        <ChipRow words={words} />
        <ListSection title={tr("Held by")}>
          {held.map((item) => (
            <Held key={item.id} item={item} title={holder(records, item)} />
          ))}
        </ListSection>
        {!(unique && held.length) && (
          <Opener title={name} button={tr("Hand it out…")}>
            <PersonForm
              label={tr("Who gets it?")}
              command={(to) => ({ type: "item.grant", item_type: id, to })}
              submit={(who) => tr("Hand it to {name}", { name: who })}
            />
          </Opener>
        )}
      </ListOpener>
    </li>
  );
}

export function Held({ item, title }: { item: HeldItem; title: string }) {
  const { records } = useClient();
  return (
    <ListItem title={<bdi>{title}</bdi>} note={usesLeft(item)}>
      <Opener
        class="small"
        verb={tr("Manage")}
        title={tr("{item}, held by {name}", { item: item.name, name: holder(records, item) })}
      >
        {item.text && <p class="prose ruled">{item.text}</p>}
        {item.uses !== null && <p class="muted">{usesLeft(item)}.</p>}
        <ItemMoves item={item} />
      </Opener>
    </ListItem>
  );
}
