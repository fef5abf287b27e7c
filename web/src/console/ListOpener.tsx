import type { ComponentChildren, ComponentProps } from "preact";
import { Opener } from "../widgets";

/** A list item's name and small print, as one button that opens its dialog. */
export function ListOpener(props: ComponentProps<typeof Opener> & { note: ComponentChildren }) {
  const heading = (
    <span>
      {props.title}
      <small>{props.note}</small>
    </span>
  );
  return <Opener {...props} class="plain grow entry" button={heading} />;
}
