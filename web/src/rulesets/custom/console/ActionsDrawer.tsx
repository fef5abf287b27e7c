import { useClient, useStored } from "../../../connection";
import { tr } from "../../../i18n";
import { Button, Lazy, ListItem, Opener } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { ActionRules } from "../marks";

/** It brings much of the editor with it, so it is fetched only when a GM asks for it. */
const loadForm = () => import("../../../organiser/editor/MendAction");

export function ActionsDrawer() {
  const { records } = useClient();
  // With no `action`, the form adds a new one.
  const [mending, setMending] = useStored<{ action?: string } | undefined>("mending", undefined);
  const onClose = () => setMending(undefined);
  return (
    <>
      <Button onClick={() => setMending({})}>{tr("Add an action")}</Button>
      <ul class="list">
        {records.all("action_type").map((action) => (
          <ListItem key={action.id} title={action.name} note={dotted(action.cost, action.terms[0])}>
            <Opener class="plain small" title={action.name} verb={tr("Read")}>
              <ActionRules action={action} />
            </Opener>
            <Button
              class="small"
              about={action.name}
              onClick={() => setMending({ action: action.id })}
            >
              {tr("Change")}
            </Button>
          </ListItem>
        ))}
      </ul>
      {mending && <Lazy quiet load={loadForm} props={{ ...mending, onClose }} />}
    </>
  );
}
