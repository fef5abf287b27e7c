import { useClient } from "../../connection";
import { ListItem, ListSection } from "../../widgets";
import { Held } from "../items/Items";

/** One player's items, groups and reveals, for a GM. */
export function Belongings({ seat }: { seat: string }) {
  const { records } = useClient();

  return (
    <>
      <ListSection title="Items">
        {records.all("held_item", { seat }).map((item) => (
          <Held key={item.id} item={item} title={item.name} />
        ))}
      </ListSection>
      <ListSection title="Groups">
        {records.all("group_membership", { seat }).map(({ id, name, secret }) => (
          <ListItem key={id} title={name}>
            {secret && <span class="chip">Secret</span>}
          </ListItem>
        ))}
      </ListSection>
      <ListSection title="Reveals">
        {records.all("part_reveal", { seat }).map(({ id, text, round }) => (
          <ListItem key={id} title={text} note={round ? `Told in round ${round}` : "Told"} />
        ))}
        {records.all("planned_reveal", { seat }).map(({ id, text, round }) => (
          <ListItem key={id} title={text} note={`To come, as round ${round} opens`} />
        ))}
      </ListSection>
    </>
  );
}
