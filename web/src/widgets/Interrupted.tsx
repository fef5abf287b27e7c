import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../i18n";
import { Button } from "./buttons";
import { Dialog } from "./Dialog";
import { listen } from "./events";
import { type Editing, TextField } from "./fields";
import { isUsersOwnChange } from "./tapGuard";

type Field = HTMLInputElement | HTMLTextAreaElement;

const FIELDS = "textarea, input[type=text]";

/**
 * Catches the text of a field that the game takes away under someone who is typing.
 * The rest of their sentence lands here too, where it would otherwise press buttons.
 */
export function Interrupted() {
  const [text, setText] = useState<string>();
  useLayoutEffect(() => watchFields(setText), []);
  return text === undefined ? null : (
    <LostTextDialog value={text} onChange={setText} close={() => setText(undefined)} />
  );
}

function LostTextDialog({ close, ...text }: Editing<string> & { close: () => void }) {
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const field = body.current?.querySelector("textarea");
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }, []);
  return (
    <Dialog title={tr("That closed while you were typing")} onClose={close}>
      <p>{tr("The game moved on, or someone else dealt with it. Your words were not sent.")}</p>
      <div ref={body}>
        <TextField long label={tr("What you typed")} {...text} />
      </div>
      <Button class="primary" onClick={close}>
        {tr("OK")}
      </Button>
    </Dialog>
  );
}

/** Calls `lost` with the text of the field in use, if it goes by none of the user's doing. */
function watchFields(lost: (text: string) => void): () => void {
  let field: Field | undefined;
  const note = ({ type, target }: Event) => {
    if (!(target instanceof Element)) return;
    // After Enter or a button, the field may go because the user is done with it.
    if (type === "submit") field = undefined;
    else if (target.matches(FIELDS)) field = target as Field;
    else if (type === "click" && target.closest("button")) field = undefined;
  };
  const observer = new MutationObserver(() => {
    if (!field || field.isConnected) return;
    if (field.value && !isUsersOwnChange()) lost(field.value);
    field = undefined;
  });

  observer.observe(document.body, { subtree: true, childList: true });
  const stopListening = listen(window, ["focusin", "input", "click", "submit"], note, true);
  return () => {
    observer.disconnect();
    stopListening();
  };
}
