import type { Command } from "../connection/protocol";
import { Opener } from "../widgets/Dialog";
import { Correction } from "./Correction";

interface Props {
  of: { name: string };
  label: string;
  value: number | undefined;
  command: (by: number, reason: string) => Command;
}

/** A number that a tap corrects. */
export function Correctable({ of, label, value: given, command }: Props) {
  const value = Math.max(0, given ?? 0);
  return (
    <Opener
      class="plain figure"
      title={`${of.name}: ${label}`}
      label={`${of.name}: ${label}, ${value}`}
      button={`${value}`}
    >
      {(close) => <Correction label={label} value={value} command={command} onDone={close} />}
    </Opener>
  );
}
