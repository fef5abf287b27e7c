import { useClient } from "../../connection";
import { ListItem, ListSection } from "../../widgets";
import { Held } from "../items/Items";

/** One player's items, groups and reveals, for a GM. */
export function Belongings({ seat }: { seat: string }) {
  const { records } = useClient();
  const theirs = <T extends { seat: string }>(some: T[]) =>
    some.filter((each) => each.seat === seat);
  return (
    <>
      <ListSection title="Items">
        {theirs(records.all("held_item")).map((item) => (
          <Held key={item.id} item={item} title={item.name} />
        ))}
      </ListSection>
      <ListSection title="Groups">
        {theirs(records.all("group_membership")).map(({ id, name, secret }) => (
          <ListItem key={id} title={name}>
            {secret && <span class="chip">Secret</span>}
          </ListItem>
        ))}
      </ListSection>
      <ListSection title="Reveals">
        {theirs(records.all("part_reveal")).map(({ id, text, round }) => (
          <ListItem key={id} title={text} note={round ? `Told in round ${round}` : "Told"} />
        ))}
        {theirs(records.all("planned_reveal")).map(({ id, text, round }) => (
          <ListItem key={id} title={text} note={`To come, as round ${round} opens`} />
        ))}
      </ListSection>
    </>
  );
}
