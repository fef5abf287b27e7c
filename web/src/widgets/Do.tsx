import type { ComponentChildren } from "preact";
import { useLink } from "../connection/hooks";
import type { Command } from "../connection/protocol";
import { Icon } from "./Icon";

interface ButtonProps {
  children: ComponentChildren;
  class?: string;
  label?: string;
  /** Announced as unavailable, but kept focusable so that a keyboard does not lose its place. */
  off?: boolean;
  pressed?: boolean;
  /** The key that presses it on the console. */
  hotkey?: string;
}

export function Button(props: ButtonProps & { onClick: () => void }) {
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-disabled={props.off || undefined}
      aria-pressed={props.pressed}
      aria-keyshortcuts={props.hotkey}
      onClick={() => !props.off && props.onClick()}
    >
      {props.pressed && <Icon name="tick" />}
      {props.children}
    </button>
  );
}

/** A button that sends a command, and cannot send it again while it is on its way. */
export function Do(props: ButtonProps & { command: Command; onDone?: () => void }) {
  const link = useLink();
  const send = async () => {
    if (!link.outbox.holds(props.command) && (await link.send(props.command)).ok) props.onDone?.();
  };
  return <Button {...props} off={props.off || link.outbox.holds(props.command)} onClick={send} />;
}

interface FormProps {
  /** Null until enough has been filled in. */
  command: Command | null;
  /** The `useKept` key under which the fields are kept, if they are. */
  draft?: string;
  submit: ComponentChildren;
  children: ComponentChildren;
  /** Told the id of the record that the command made, if any. */
  onDone?: (created: string | null) => void;
  /** Shown beside the button, where it stays in sight. */
  note?: ComponentChildren;
}

/** Fields that make one command. A refusal leaves them as they were typed. */
export function CommandForm({ command, draft, submit, children, onDone, note }: FormProps) {
  const link = useLink();
  const off = !command || link.outbox.holds(command);
  const send = async (event: Event) => {
    event.preventDefault();
    if (!command || link.outbox.holds(command)) return;
    const reply = await link.send(command, draft);
    if (reply.ok) onDone?.(reply.created);
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <div class="form-foot">
        {note}
        <button type="submit" class="primary" aria-disabled={off || undefined}>
          {submit}
        </button>
      </div>
    </form>
  );
}
