import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Button, Dialog, Icon } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";

const SetOpenContext = createContext<(open: boolean) => void>(() => undefined);

export function SafetyCall() {
  const setOpen = useContext(SetOpenContext);
  return (
    <Button class="grave" onClick={() => setOpen(true)}>
      <Icon name="warning" /> {tr("Safety call: out of the game")}
    </Button>
  );
}

/** Holds the dialog above every page, so that nothing in the game can close it under the caller. */
export function SafetyDialog({ children }: { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <SetOpenContext.Provider value={setOpen}>
      {children}
      {open && (
        <Dialog foremost title={tr("Safety call")} onClose={close}>
          <SafetyForm close={close} />
        </Dialog>
      )}
    </SetOpenContext.Provider>
  );
}

/** Stores no draft, so that the phone shows no sign of the call once this is closed. */
function SafetyForm({ close }: { close: () => void }) {
  const { online, outbox } = useClient();
  const [text, setText] = useState("");
  /** The words that went with the call, once it has gone. More can follow them. */
  const [sent, setSent] = useState<string>();
  const isOver = sent === text;
  return (
    <CommandForm
      command={isOver ? null : { type: "safety.raise", text }}
      submit={
        outbox.holds({ type: "safety.raise", text })
          ? tr("Sending…")
          : sent === undefined
            ? tr("Alert every GM")
            : tr("Send this too")
      }
      staysOpen
      onDone={() => setSent(text)}
      note={sent !== undefined && <Button onClick={close}>{tr("OK")}</Button>}
    >
      {sent === undefined ? (
        <p>
          {tr(
            "For anything real: someone is hurt, unwell, upset or uneasy. Only the GMs see this, and you need give no reason.",
          )}
        </p>
      ) : (
        <p role="status">
          <strong>{tr("Your call has gone to every GM.")}</strong>{" "}
          {tr(
            "Stay where you are, or go to any of them. You can step out of the game at any time.",
          )}
        </p>
      )}
      {!online && (
        <p class="warning" role="alert">
          {tr(
            "This phone is offline. It will keep sending your call until it gets through, as long as this page is open. Do not wait: go to any GM.",
          )}
        </p>
      )}
      <TextField long label={tr("Where are you? (optional)")} value={text} onChange={setText} />
    </CommandForm>
  );
}
