import { useClient } from "../../../connection";
import { ListItem, Opener } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { ActionRules } from "../marks";

export function ActionsDrawer() {
  const { records } = useClient();
  return (
    <ul class="list">
      {records.all("action_type").map((action) => (
        <ListItem key={action.id} title={action.name} note={dotted(action.cost, action.terms[0])}>
          <Opener class="plain small" title={action.name} verb="Read">
            <ActionRules action={action} />
          </Opener>
        </ListItem>
      ))}
    </ul>
  );
}
