import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  heading: string;
  /** It opens whenever this becomes true, and is closed only by hand. */
  wanted: boolean;
  children: ComponentChildren;
}

/** Fields that few need, which are drawn only once they are asked for. */
export function Fold({ heading, wanted, children }: Props) {
  const [state, setState] = useState({ open: wanted, wanted });
  // Worked out while drawing, so that a field which is about to get the focus is on the page.
  const open = state.open || (wanted && !state.wanted);
  if (wanted !== state.wanted) setState({ open, wanted });
  const toggle = (event: Event) => {
    event.preventDefault();
    setState({ open: !open, wanted });
  };
  return (
    <details class="fold" open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control */}
      <summary onClick={toggle}>{heading}</summary>
      {open && <div class="settings">{children}</div>}
    </details>
  );
}
