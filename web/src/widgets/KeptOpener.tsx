import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { useKept, useLink } from "../connection/hooks";
import { OPEN_SHEET } from "../connection/pocket";
import { type Opener, OpenerOf } from "./Sheet";

/** The name of the sheet that is open. It is open again after the phone throws the page away. */
export function useOpenSheet() {
  return useKept<string | undefined>(OPEN_SHEET, undefined);
}

export function KeptOpener(props: ComponentProps<typeof Opener> & { name: string }) {
  const { pocket } = useLink();
  const { name } = props;
  const [sheet, setSheet] = useOpenSheet();
  // A sheet whose button has gone must not spring open when the button is back.
  useEffect(
    () => () => {
      if (pocket.get(OPEN_SHEET, "") === name) pocket.put(OPEN_SHEET, undefined);
    },
    [pocket, name],
  );
  return (
    <OpenerOf
      {...props}
      open={sheet === name}
      setOpen={(open) => setSheet(open ? name : undefined)}
    />
  );
}
