import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const CloseDialogContext = createContext<() => void>(() => undefined);

/** Closes the dialog that this component is in. Outside a dialog it does nothing. */
export function useCloseDialog(): () => void {
  return useContext(CloseDialogContext);
}
