import type { ComponentChildren } from "preact";
import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Icon } from "../../widgets";

/** A GM's notice, over everything else. */
export function Halt({ children }: { children?: ComponentChildren }) {
  const halt = useClient().records.one("halt");
  return halt ? (
    <div class="halt" role="alertdialog" aria-label={tr("The game is stopped")}>
      <div class="stack">
        <h2>
          <Icon name="stop" /> {tr("Stop. This is not part of the game.")}
        </h2>
        <p class={`prose ${halt.text.length > 200 ? "lengthy" : ""}`} dir="auto">
          {halt.text}
        </p>
        {children}
      </div>
    </div>
  ) : null;
}
