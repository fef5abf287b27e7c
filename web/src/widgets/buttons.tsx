import { type ComponentChildren, type JSX, toChildArray } from "preact";
import { type Command, revisionOf, useClient } from "../connection";
import { useCloseDialog } from "./closeDialog";
import { Icon, type IconName } from "./Icon";
import { labelled } from "./words";

interface ButtonProps {
  children: ComponentChildren;
  class?: string;
  label?: string;
  /** Tells a screen reader which thing it acts on, after its words. */
  about?: string;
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

/** As in “Remove: Lights”, so that each of a list's buttons has a name of its own. */
function spokenName({ about, children }: { about?: string; children?: ComponentChildren }) {
  return about ? labelled(toChildArray(children).join("").replace("…", ""), about) : undefined;
}

export function Button(props: PlainProps) {
  return (
    <button
      type="button"
      class={props.class}
      aria-label={spokenName(props) ?? props.label}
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

/** A button with no words in sight. */
export function IconButton(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <Button class="plain" {...props}>
      <Icon name={props.icon} />
    </Button>
  );
}

export type Falsy = false | "" | 0 | null | undefined;

interface Sending {
  /** Anything falsy until enough has been filled in. */
  command: Command | Falsy;
  /** The `useStored` key under which its fields are kept, if they are. */
  draft?: string;
  /** Called with the id of the record that the command made, if any. */
  onDone?: (created: string | null) => void;
}

/** For a control that sends a command, and cannot send it again while it is on its way. */
function useSend({ command, draft, onDone }: Sending, closes?: boolean) {
  const client = useClient();
  const close = useCloseDialog();
  // A command means something else once anyone has changed a record that it acts on.
  const revisions = client.records.namedIn(command || {}).flatMap((each) => revisionOf(each) ?? []);
  const meaning = JSON.stringify([command || null, revisions]);
  const send = async () => {
    if (!command || client.outbox.holds(command)) return;
    const reply = await client.send(command, draft);
    if (!reply.ok) return;
    if (closes) close();
    onDone?.(reply.created);
  };
  return { send, meaning, off: !command || client.outbox.holds(command) };
}

interface CommandButtonProps extends ButtonProps, Sending {
  /** Closes the dialog that it is in, once the command is accepted. */
  closes?: boolean;
}

export function CommandButton(props: CommandButtonProps) {
  const { send, meaning, off } = useSend(props, props.closes);
  return <Button {...props} off={props.off || off} meaning={meaning} onClick={send} />;
}

interface FormProps extends Sending {
  submit: ComponentChildren;
  children: ComponentChildren;
  /** Leaves the dialog that it is in open, once the command is accepted. */
  staysOpen?: boolean;
  /** Shown beside the button, where it stays in sight. */
  note?: ComponentChildren;
}

/** Fields that make one command. A refusal leaves them as they were typed. */
export function CommandForm({ submit, children, note, staysOpen, ...sending }: FormProps) {
  const { send, meaning, off } = useSend(sending, !staysOpen);
  return (
    <Form onSubmit={send}>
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
    </Form>
  );
}

interface PlainFormProps {
  onSubmit: () => void;
  /** The words on its button, unless that is among its children. */
  submit?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, submit, children }: PlainFormProps) {
  const handle = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={handle}>
      {children}
      {submit && (
        <button type="submit" class="primary">
          {submit}
        </button>
      )}
    </form>
  );
}

type LinkProps = JSX.IntrinsicElements["a"] & Pick<ButtonProps, "about">;

/** A link that looks like a button. */
export function Link({ about, href, ...link }: LinkProps) {
  const name = spokenName({ about, children: link.children });
  return <a {...link} href={href} aria-label={name} class={`button ${link.class ?? ""}`} />;
}

/** One that opens in a new tab. */
export function LinkButton(props: LinkProps) {
  return <Link {...props} target="_blank" rel="noreferrer" />;
}

interface StepProps {
  /** The labels of the two buttons. */
  down: string;
  up: string;
  command: (by: -1 | 1) => Command;
  look?: (by: -1 | 1) => Pick<ButtonProps, "off" | "hotkey">;
}

/** A − and a + that each send a command. */
export function StepButtons({ down, up, command, look }: StepProps) {
  return ([-1, 1] as const).map((by) => (
    <CommandButton key={by} {...look?.(by)} label={by < 0 ? down : up} command={command(by)}>
      {by < 0 ? "−" : "+"}
    </CommandButton>
  ));
}

type Answer = [words: string, command: Command];

/** A way to refuse or to take back, and a way to agree for whoever is asked. */
export function Answers({ no, yes }: { no: Answer; yes: Answer | false }) {
  return (
    <div class="row fill">
      <CommandButton command={no[1]}>{no[0]}</CommandButton>
      {yes && (
        <CommandButton class="primary" command={yes[1]}>
          {yes[0]}
        </CommandButton>
      )}
    </div>
  );
}
