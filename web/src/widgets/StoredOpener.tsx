import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { OPEN_DIALOG, useClient, useStored } from "../connection";
import { Opener } from "./Dialog";

/** The name of the open dialog. It is stored, so that the dialog is open again after a reload. */
export function useOpenDialog() {
  return useStored<string | undefined>(OPEN_DIALOG, undefined);
}

export function StoredOpener(props: ComponentProps<typeof Opener> & { name: string }) {
  const { store } = useClient();
  const { name } = props;
  const [dialog, setDialog] = useOpenDialog();
  // Forgets the dialog when its button goes, so that it does not open when the button comes back.
  useEffect(
    () => () => {
      if (store.get(OPEN_DIALOG, "") === name) store.put(OPEN_DIALOG, undefined);
    },
    [store, name],
  );
  return (
    <Opener {...props} state={[dialog === name, (open) => setDialog(open ? name : undefined)]} />
  );
}
