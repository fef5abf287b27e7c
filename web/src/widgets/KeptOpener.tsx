import type { ComponentProps } from "preact";
import { useKept } from "../connection/hooks";
import { type Opener, OpenerOf } from "./Sheet";

/** An opener whose sheet is still open after a reload, for a phone that threw the page away. */
export function KeptOpener(props: ComponentProps<typeof Opener> & { name: string }) {
  const [sheet, setSheet] = useKept(`sheet:${props.name}`, false);
  return <OpenerOf {...props} open={sheet} setOpen={(open) => setSheet(open || undefined)} />;
}
