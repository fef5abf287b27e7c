import type { ComponentChildren } from "preact";
import { useKept, useLink } from "../connection/hooks";
import { Icon } from "../widgets/Icon";
import { Tabs } from "../widgets/Tabs";
import { Bar } from "./Bar";
import { useHotkeys } from "./hotkeys";
import "./console.css";

interface Props {
  threats: ComponentChildren;
  queue: ComponentChildren;
  waiting: number;
  factions: ComponentChildren;
  /** By their tabs' names. */
  drawers: Record<string, ComponentChildren>;
}

/** Three columns on a laptop, and one at a time on a phone. */
export function ConsoleFrame({ threats, queue, waiting, factions, drawers }: Props) {
  const { presence } = useLink();
  const names = Object.keys(drawers);
  const [column, setColumn] = useKept("column", "Queue");
  const [drawer, setDrawer] = useKept("drawer", names[0] ?? "");
  const keys = useHotkeys();
  return (
    <div class={`console ${keys ? "with-keys" : ""}`} data-column={column}>
      <Bar />
      <main>
        {presence.alarms.map((alarm) => (
          <p key={alarm} class="warning" role="alert">
            <Icon name="warning" /> {alarm}
          </p>
        ))}
        <div class="columns">
          <Pane name="Threats">{threats}</Pane>
          <Pane name="Queue">{queue}</Pane>
          <div class="side">
            <Pane name="Factions">{factions}</Pane>
            <div class="drawers">
              <Tabs
                label="Drawers"
                tabs={names.map((name) => ({ name }))}
                current={drawer}
                onChange={setDrawer}
              />
              <Pane key={drawer} name={drawer}>
                {drawers[drawer]}
              </Pane>
            </div>
          </div>
        </div>
      </main>
      <footer>
        <Tabs
          label="Columns"
          tabs={[
            { name: "Queue", waiting },
            { name: "Threats" },
            { name: "Factions" },
            { name: "More" },
          ]}
          current={column}
          onChange={setColumn}
        />
      </footer>
    </div>
  );
}

function Pane({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="pane stack" data-pane={name} aria-label={name} tabIndex={0}>
      {children}
    </section>
  );
}
