import type { ComponentChildren } from "preact";
import type { Command } from "../connection";
import { tr } from "../i18n";
import { Button, CommandButton } from "./buttons";
import { useCloseDialog } from "./closeDialog";
import { Opener } from "./Dialog";

interface Props {
  /** The dialog's title. */
  question: string;
  /** What would be lost. If nothing would, it does not ask. */
  loses: string | false;
  /** The words on the button that goes ahead, if they differ from those on the first. */
  yes?: string;
  command: Command;
  /** Also closes the dialog that it is in. */
  closes?: boolean;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A button that asks before it sends a command that throws someone's work away. */
export function Confirm({ question, loses, yes, ...button }: Props) {
  const closeOuter = useCloseDialog();
  const { command, closes, children } = button;
  if (!loses) return <CommandButton {...button} />;
  return (
    <Opener {...button} title={question} button={children}>
      {(close) => (
        <>
          <p>{loses}</p>
          <div class="row fill">
            <Button onClick={close}>{tr("No, go back")}</Button>
            <CommandButton
              closes
              class="grave"
              command={command}
              onDone={() => closes && closeOuter()}
            >
              {yes ?? children}
            </CommandButton>
          </div>
        </>
      )}
    </Opener>
  );
}
