import { useClient, useStored } from "../../../connection";
import { Button, Lazy, ListItem, Opener } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { ActionRules } from "../marks";

/** The action whose form is open. With no `action`, it is a new one. */
function useMending() {
  return useStored<{ action?: string } | undefined>("mending", undefined);
}

/** It brings much of the editor with it, so it is fetched only when a GM asks for it. */
async function loadForm() {
  const { default: MendAction } = await import("../../../organiser/editor/MendAction");
  function Form() {
    const [mending, setMending] = useMending();
    return <MendAction action={mending?.action} onClose={() => setMending(undefined)} />;
  }
  return { default: Form };
}

export function ActionsDrawer() {
  const { records } = useClient();
  const [mending, setMending] = useMending();
  return (
    <>
      <Button onClick={() => setMending({})}>Add an action</Button>
      <ul class="list">
        {records.all("action_type").map((action) => (
          <ListItem key={action.id} title={action.name} note={dotted(action.cost, action.terms[0])}>
            <Opener class="plain small" title={action.name} verb="Read">
              <ActionRules action={action} />
            </Opener>
            <Button
              class="small"
              about={action.name}
              onClick={() => setMending({ action: action.id })}
            >
              Change
            </Button>
          </ListItem>
        ))}
      </ul>
      {mending && <Lazy quiet load={loadForm} />}
    </>
  );
}
