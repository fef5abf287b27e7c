import type { ComponentChildren, ComponentProps } from "preact";
import { useKept, useLink } from "../connection/hooks";
import { CROWD } from "../widgets/FactionChoice";
import { Icon } from "../widgets/Icon";
import { Tabs } from "../widgets/Tabs";
import { useOnEnding } from "../widgets/useOnEnding";
import { useWakeLock } from "../widgets/useWakeLock";
import { Announce } from "./Announce";
import { Bar } from "./Bar";
import { CallVote } from "./CallVote";
import { type Hotkey, useHotkeys } from "./hotkeys";
import { Log } from "./Log";
import { MapDesk } from "./MapDesk";
import { Notes, useUnreadNotes } from "./Notes";
import { People } from "./People";
import { Queue } from "./Queue";
import { Rulings } from "./Rulings";
import { RunSheet } from "./RunSheet";
import { type Request, useSorted } from "./requests";
import { SafetyCalls } from "./SafetyCalls";
import { ConsoleHalt } from "./StopGame";
import { summons } from "./Summons";
import { Stage } from "./stage/Stage";
import "./console.css";
import "./factions.css";
import "./queue.css";

interface Props {
  threats: ComponentChildren;
  /** How its sites are drawn and changed, if the rules add to them. */
  map?: ComponentProps<typeof MapDesk>;
  /** The ruleset's own. */
  requests: Request[];
  /** Above the queue, and below it. */
  notices?: ComponentChildren;
  underWay?: ComponentChildren;
  factions: ComponentChildren;
  /** The ruleset's own, by their tabs' names. */
  drawers: Record<string, ComponentChildren>;
  /** The ruleset's own, for the help. */
  hotkeys?: Hotkey[];
}

const SHUT = "";

/** Three columns on a laptop, and one at a time on a phone. */
export function ConsoleFrame({ threats, factions, ...own }: Props) {
  const { presence, records, game } = useLink();
  const over = game.status === "ended";
  const requests = [...summons(records), ...(over ? [] : own.requests)];
  const waiting = useSorted(requests).mine.length;
  // The briefing is long, and until the game starts the queue has room for it.
  const inLobby = game.status === "lobby";
  const drawers: Props["drawers"] = {
    Log: <Log />,
    Notes: <Notes />,
    Stage: <Stage />,
    ...own.drawers,
    People: <People />,
  };
  // A crowd of factions needs the whole column, so its drawers can be shut.
  const crowded = records.all("faction").length > CROWD;
  const [column, setColumn] = useKept("column", "Queue");
  const [kept, setDrawer] = useKept("drawer", crowded ? SHUT : "Log");
  const drawer = kept === SHUT && column === "More" ? "Log" : kept;
  const notes = useUnreadNotes().length;
  const keys = useHotkeys();
  useOnEnding(() => setColumn("Queue"));
  useWakeLock();
  return (
    <div
      class={`console ${keys ? "with-keys" : ""} ${crowded ? "crowded" : ""}`}
      data-column={column}
    >
      <Bar hotkeys={own.hotkeys} />
      <main>
        <SafetyCalls />
        <ConsoleHalt />
        {presence.alarms.map((alarm) => (
          <p key={alarm} class="warning" role="alert">
            <Icon name="warning" /> {alarm}
          </p>
        ))}
        <div class="columns">
          <Pane name="Threats">
            {threats}
            <div class="pairs">
              <Announce />
              <CallVote />
              <Rulings />
              <MapDesk {...own.map} />
            </div>
            {!inLobby && <RunSheet />}
          </Pane>
          <Pane name="Queue">
            <Queue requests={requests} notices={own.notices} />
            {!over && own.underWay}
            {inLobby && <RunSheet />}
          </Pane>
          <div class={`side ${drawer === SHUT ? "shut" : ""}`}>
            <Pane name="Factions">{factions}</Pane>
            <div class="drawers">
              <Tabs
                label="Drawers"
                tabs={Object.keys(drawers).map((name) => ({
                  name,
                  waiting: name === "Notes" ? notes : 0,
                }))}
                current={drawer}
                onChange={(name) => setDrawer(crowded && name === drawer ? SHUT : name)}
              />
              {drawer !== SHUT && (
                <Pane key={drawer} name={drawer}>
                  {drawers[drawer]}
                </Pane>
              )}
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
            { name: "More", waiting: notes },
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
