import type { Command } from "../connection";
import { number, tr } from "../i18n";
import { CommandForm } from "./buttons";
import { Opener } from "./Dialog";
import { Stepper, TextField } from "./fields";
import { useForm } from "./forms";
import { labelled, signed } from "./words";

interface Props {
  label: string;
  value: number;
  least?: number;
  most?: number;
  command: (by: number, reason: string) => Command;
}

/** Changes a number by a difference, so that whatever happens meanwhile is not overwritten. */
export function Correction({ label, value, least, most, command }: Props) {
  const [{ by, reason }, field, set] = useForm({ by: 0, reason: "" });
  return (
    <CommandForm
      command={by && command(by, reason)}
      submit={by ? tr("Apply {amount}", { amount: signed(by) }) : tr("Apply")}
    >
      <Stepper
        label={label}
        least={least}
        most={most}
        value={value + by}
        onChange={(wanted) => set({ by: wanted - value })}
      />
      <TextField label={tr("Reason (whoever sees the number sees this)")} {...field("reason")} />
    </CommandForm>
  );
}

type WithoutAmount<C> = C extends unknown ? ("by" extends keyof C ? Omit<C, "by"> : never) : never;

/** A command that changes a number, before the GM has said by how much. */
export type Adjustment = WithoutAmount<Command>;

interface CorrectableProps {
  of: { name: string };
  label: string;
  value: number | undefined;
  command: Adjustment;
}

/** A number that a tap corrects. */
export function Correctable({ of, label, value: given, command }: CorrectableProps) {
  const [value, title] = [Math.max(0, given ?? 0), labelled(of.name, label)];
  const adjusted = (by: number, reason: string) => ({ ...command, by, reason }) as Command;
  return (
    <Opener class="plain figure" title={title} label={`${title}, ${value}`} button={number(value)}>
      <Correction label={label} value={value} command={adjusted} />
    </Opener>
  );
}

export function CorrectableCell(props: CorrectableProps) {
  return (
    <td>
      <Correctable {...props} />
    </td>
  );
}
