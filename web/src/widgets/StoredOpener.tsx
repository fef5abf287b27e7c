import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { useClient, useStored } from "../connection/hooks";
import { OPEN_DIALOG } from "../connection/localStore";
import { ControlledOpener, type Opener } from "./Dialog";

/** The name of the sheet that is open. It is open again after the phone throws the page away. */
export function useOpenDialog() {
  return useStored<string | undefined>(OPEN_DIALOG, undefined);
}

export function StoredOpener(props: ComponentProps<typeof Opener> & { name: string }) {
  const { store } = useClient();
  const { name } = props;
  const [dialog, setDialog] = useOpenDialog();
  // A sheet whose button has gone must not spring open when the button is back.
  useEffect(
    () => () => {
      if (store.get(OPEN_DIALOG, "") === name) store.put(OPEN_DIALOG, undefined);
    },
    [store, name],
  );
  return (
    <ControlledOpener
      {...props}
      open={dialog === name}
      setOpen={(open) => setDialog(open ? name : undefined)}
    />
  );
}
