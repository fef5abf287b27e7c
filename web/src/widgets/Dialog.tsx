import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../i18n";
import { Backdrop } from "./Backdrop";
import { closeOnBack } from "./backButton";
import { Button, IconButton } from "./buttons";
import { CloseDialogContext } from "./closeDialog";
import { Icon, type IconName } from "./Icon";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  wide?: boolean;
  /** Stays above a GM's notice that comes after it has opened. */
  foremost?: boolean;
}

const FOCUSABLE = "button, a[href], input, select, textarea, summary";

/** A dialog: from the bottom on a phone, centred elsewhere. Safari 15 has no `<dialog>`. */
export function Dialog({ title, onClose, children, wide, foremost }: Props) {
  const dialog = useRef<HTMLDivElement>(null);
  const [overHalt] = useState(() => document.querySelector(".halt") !== null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const onKey = (event: KeyboardEvent) => {
      const open = document.querySelectorAll(".dialog");
      if (!dialog.current || open[open.length - 1] !== dialog.current) return;
      if (event.key === "Escape") close.current();
      if (event.key === "Tab") keepFocusIn(dialog.current, event);
    };
    dialog.current?.focus();
    document.addEventListener("keydown", onKey);
    const forgetBack = closeOnBack(() => close.current());
    return () => {
      forgetBack();
      document.removeEventListener("keydown", onKey);
      opener?.focus({ preventScroll: true }); // The page may have just scrolled to a result.
    };
  }, []);

  return (
    <Backdrop foremost={overHalt || foremost}>
      <div
        ref={dialog}
        class={`dialog ${wide ? "wide" : ""}`}
        role="dialog"
        aria-modal="true"
        // Some screen readers ignore a live region that is outside a modal dialog.
        aria-owns={document.getElementById("announcer")?.id}
        aria-label={title}
        tabIndex={-1}
      >
        <div class="dialog-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={tr("Close")} onClick={onClose} />
        </div>
        <CloseDialogContext.Provider value={onClose}>
          <div class="dialog-body stack">{children}</div>
        </CloseDialogContext.Provider>
      </div>
    </Backdrop>
  );
}

function keepFocusIn(dialog: HTMLElement, event: KeyboardEvent): void {
  const stops = dialog.querySelectorAll<HTMLElement>(FOCUSABLE);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const at = document.activeElement;
  const leaving = event.shiftKey ? at === first || at === dialog : at === last;
  if (leaving || !dialog.contains(at)) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}

interface OpenerProps {
  title: string;
  /** On the button. The title, if left out. */
  button?: ComponentChildren;
  icon?: IconName;
  /** After the button's words, such as how many things wait behind it. */
  badge?: number | string | false;
  label?: string;
  /** In place of `button`, for one in a list: it is read out before `about`, or else the title. */
  verb?: string;
  about?: string;
  class?: string;
  wide?: boolean;
  /** For a caller that keeps track of whether it is open. */
  state?: [open: boolean, setOpen: (open: boolean) => void];
  /** Drawn only while it is open. A function is handed the way to close it. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button, and the dialog that it opens. */
export function Opener({ title, verb, children, ...props }: OpenerProps) {
  const ownState = useState(false);
  const [open, setOpen] = props.state ?? ownState;
  const close = () => setOpen(false);

  return (
    <>
      <Button
        class={props.class}
        label={props.label}
        about={verb && (props.about ?? title)}
        onClick={() => setOpen(true)}
      >
        {props.icon && <Icon name={props.icon} />}
        {verb ?? props.button ?? title}
        {/* The space is inside, so that the tap guard reads the same words with or without it. */}
        {!!props.badge && <span class="badge"> {props.badge}</span>}
      </Button>
      {open && (
        <Dialog title={title} wide={props.wide} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}
