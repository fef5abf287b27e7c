import { useClient, useStored } from "../../connection";
import { tr } from "../../i18n";
import { Choice } from "../../widgets/fields";
import { Groups } from "../groups/Groups";
import { Items } from "../items/Items";
import { People } from "../seats/People";

/** The console's list of seats, with groups and items beside it in a game that has them. */
export function PeopleDrawer() {
  const { records } = useClient();
  const [stored, setList] = useStored("people list", "Everyone");
  const everyone = { id: "Everyone", name: tr("Everyone"), content: <People /> };
  const lists = [everyone];
  if (records.one("player_group"))
    lists.push({ id: "Groups", name: tr("Groups"), content: <Groups /> });
  if (records.one("item_type")) lists.push({ id: "Items", name: tr("Items"), content: <Items /> });
  const list = lists.find(({ id }) => id === stored) ?? everyone;
  return (
    <>
      {lists.length > 1 && (
        <Choice bare label={tr("List")} options={lists} value={list.id} onChange={setList} />
      )}
      {list.content}
    </>
  );
}
