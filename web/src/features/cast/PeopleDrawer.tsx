import { useClient, useStored } from "../../connection";
import { Choice } from "../../widgets/fields";
import { Groups } from "../groups/Groups";
import { Items } from "../items/Items";
import { People } from "../seats/People";

/** The console's list of seats, with groups and items beside it in a game that has them. */
export function PeopleDrawer() {
  const { records } = useClient();
  const [stored, setList] = useStored("people list", "Everyone");
  const lists = {
    Everyone: <People />,
    ...(records.one("player_group") && { Groups: <Groups /> }),
    ...(records.one("item_type") && { Items: <Items /> }),
  };
  const names = Object.keys(lists) as (keyof typeof lists)[];
  const list = names.find((name) => name === stored) ?? "Everyone";
  return (
    <>
      {names.length > 1 && (
        <Choice<string> bare label="List" options={names} value={list} onChange={setList} />
      )}
      {lists[list]}
    </>
  );
}
