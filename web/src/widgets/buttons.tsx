import type { ComponentChildren } from "preact";
import { useClient } from "../connection/hooks";
import type { Command } from "../connection/protocol";
import { revisionOf } from "../connection/records";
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

interface PlainProps extends ButtonProps {
  onClick: () => void;
  /** What it acts on, where its words do not say. When this changes, it ignores taps for a moment. */
  meaning?: string;
  /** Counts every tap, however quick. Only for what can be seen and taken back before it is sent. */
  repeats?: boolean;
}

export function Button(props: PlainProps) {
  return (
    <button
      type="button"
      class={props.class}
      aria-label={props.label}
      aria-disabled={props.off || undefined}
      aria-pressed={props.pressed}
      aria-keyshortcuts={props.hotkey}
      data-meaning={props.meaning}
      data-repeats={props.repeats || undefined}
      onClick={() => !props.off && props.onClick()}
    >
      {props.pressed && <Icon name="tick" />}
      {props.children}
    </button>
  );
}

/** A command means something else once anyone has changed a record that it acts on. */
function useMeaning(command: Command | null): string {
  const records = useClient().records.namedIn(command ?? {});
  return JSON.stringify([command, records.flatMap((each) => revisionOf(each) ?? [])]);
}

interface CommandButtonProps extends ButtonProps {
  command: Command;
  onDone?: () => void;
}

/** A button that sends a command, and cannot send it again while it is on its way. */
export function CommandButton(props: CommandButtonProps) {
  const client = useClient();
  const meaning = useMeaning(props.command);
  const off = props.off || client.outbox.holds(props.command);
  const send = async () => {
    if ((await client.send(props.command)).ok) props.onDone?.();
  };
  return <Button {...props} off={off} meaning={meaning} onClick={send} />;
}

interface FormProps {
  /** Null until enough has been filled in. */
  command: Command | null;
  /** The `useStored` key under which the fields are kept, if they are. */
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
  const client = useClient();
  const meaning = useMeaning(command);
  const off = !command || client.outbox.holds(command);
  const send = async (event: Event) => {
    event.preventDefault();
    if (!command || client.outbox.holds(command)) return;
    const reply = await client.send(command, draft);
    if (reply.ok) onDone?.(reply.created);
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <div class="form-foot">
        {note}
        <button
          type="submit"
          class="primary"
          aria-disabled={off || undefined}
          data-meaning={meaning}
        >
          {submit}
        </button>
      </div>
    </form>
  );
}
