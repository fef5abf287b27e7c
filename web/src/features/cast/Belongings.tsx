import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { ListItem, ListSection } from "../../widgets";
import { Held } from "../items/Items";

/** One player's items, groups and reveals, for a GM. */
export function Belongings({ seat }: { seat: string }) {
  const { records } = useClient();

  return (
    <>
      <ListSection title={tr("Items")}>
        {records.all("held_item", { seat }).map((item) => (
          <Held key={item.id} item={item} title={item.name} />
        ))}
      </ListSection>
      <ListSection title={tr("Groups")}>
        {records.all("group_membership", { seat }).map(({ id, name, secret }) => (
          <ListItem key={id} title={name}>
            {secret && <span class="chip">{tr("Secret")}</span>}
          </ListItem>
        ))}
      </ListSection>
      <ListSection title={tr("Reveals")}>
        {records.all("part_reveal", { seat }).map(({ id, text, round }) => (
          <ListItem
            key={id}
            title={text}
            note={round ? tr("Told in round {round}", { round }) : tr("Told")}
          />
        ))}
        {records.all("planned_reveal", { seat }).map(({ id, text, round }) => (
          <ListItem key={id} title={text} note={tr("To come, as round {round} opens", { round })} />
        ))}
      </ListSection>
    </>
  );
}
