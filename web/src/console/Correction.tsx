import { useState } from "preact/hooks";
import type { Command } from "../connection/protocol";
import { CommandForm } from "../widgets/buttons";
import { Stepper, TextField } from "../widgets/fields";
import { signed } from "../widgets/words";

interface Props {
  label: string;
  value: number;
  least?: number;
  most?: number;
  command: (by: number, reason: string) => Command;
  onDone: () => void;
}

/** Changes a number by a difference, so that whatever happens meanwhile is not overwritten. */
export function Correction({ label, value, least, most, command, onDone }: Props) {
  const [by, setBy] = useState(0);
  const [reason, setReason] = useState("");
  return (
    <CommandForm
      command={by ? command(by, reason) : null}
      submit={by ? `Apply ${signed(by)}` : "Apply"}
      onDone={onDone}
    >
      <Stepper
        label={label}
        least={least}
        most={most}
        value={value + by}
        onChange={(wanted) => setBy(wanted - value)}
      />
      <TextField
        label="Reason (whoever sees the number sees this)"
        value={reason}
        onChange={setReason}
      />
    </CommandForm>
  );
}
