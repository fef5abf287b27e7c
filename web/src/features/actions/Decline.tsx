import { useState } from "preact/hooks";
import type { Kinds } from "../../connection/protocol";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import { TextField } from "../../widgets/fields";

type Action = Kinds["action"];

export function Decline({ action, overrule }: { action: Action; overrule?: boolean }) {
  const [reason, setReason] = useState("");
  return (
    <Opener title="Decline this action" button="Decline…">
      {() => (
        <CommandForm
          command={{ type: "action.decline", action: action.id, reason, overrule }}
          submit="Decline it"
        >
          <p>“{action.text}”</p>
          <TextField label="Tell them why" value={reason} onChange={setReason} />
        </CommandForm>
      )}
    </Opener>
  );
}

export function Share({ action }: { action: Action }) {
  return action.public ? null : (
    <CommandButton class="plain small" command={{ type: "action.share", action: action.id }}>
      Show room
    </CommandButton>
  );
}
