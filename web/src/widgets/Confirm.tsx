import type { ComponentChildren } from "preact";
import type { Command } from "../connection/protocol";
import { Button, CommandButton } from "./buttons";
import { Opener } from "./Dialog";

interface Props {
  /** The dialog's title. */
  question: string;
  /** What would be lost. If nothing would, it does not ask. */
  loses: string | false;
  /** On the button that goes ahead. */
  yes: string;
  command: Command;
  onDone?: () => void;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

/** A button that asks before it sends a command that throws someone's work away. */
export function Confirm({ question, loses, yes, command, onDone, children, ...look }: Props) {
  if (!loses) {
    return (
      <CommandButton {...look} command={command} onDone={onDone}>
        {children}
      </CommandButton>
    );
  }
  return (
    <Opener {...look} title={question} button={children}>
      {(close) => (
        <>
          <p>{loses}</p>
          <div class="row fill">
            <Button onClick={close}>No, go back</Button>
            <CommandButton
              class="grave"
              command={command}
              onDone={() => {
                close();
                onDone?.();
              }}
            >
              {yes}
            </CommandButton>
          </div>
        </>
      )}
    </Opener>
  );
}
