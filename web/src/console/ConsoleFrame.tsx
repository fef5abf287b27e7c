import type { ComponentChildren, ComponentProps } from "preact";
import { useClient, useStored } from "../connection/hooks";
import { SafetyCalls } from "../features/calls/SafetyCalls";
import { ConsoleHalt } from "../features/calls/StopGame";
import { Rulings } from "../features/control/Rulings";
import { RunSheet } from "../features/control/RunSheet";
import { type Request, useSorted } from "../features/control/requests";
import { useOnEnding } from "../features/endings/useOnEnding";
import { CROWD } from "../features/factions/FactionChoice";
import { MapEditor } from "../features/map/MapEditor";
import { NotesDrawer, useUnreadNotes } from "../features/messages/NotesDrawer";
import { Announce } from "../features/news/Announce";
import { StageDrawer } from "../features/scenes/StageDrawer";
import { People } from "../features/seats/People";
import { CallVote } from "../features/votes/CallVote";
import { Icon } from "../widgets/Icon";
import { Tabs } from "../widgets/Tabs";
import { useWakeLock } from "../widgets/useWakeLock";
import { Bar } from "./Bar";
import { commonRequests } from "./commonRequests";
import { type Hotkey, useHotkeys } from "./hotkeys";
import { Log } from "./Log";
import { Queue } from "./Queue";
import "./console.css";
import "../features/factions/factions.css";
import "../features/control/queue.css";

interface Props {
  threats: ComponentChildren;
  /** How its sites are drawn and changed, if the rules add to them. */
  map?: ComponentProps<typeof MapEditor>;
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
  const { presence, records, game } = useClient();
  const over = game.status === "ended";
  const requests = [...commonRequests(records), ...(over ? [] : own.requests)];
  const waiting = useSorted(requests).mine.length;
  // The briefing is long, and until the game starts the queue has room for it.
  const inLobby = game.status === "lobby";
  const drawers: Props["drawers"] = {
    Log: <Log />,
    Notes: <NotesDrawer />,
    Stage: <StageDrawer />,
    ...own.drawers,
    People: <People />,
  };
  // A crowd of factions needs the whole column, so its drawers can be shut.
  const crowded = records.all("faction").length > CROWD;
  const [column, setColumn] = useStored("column", "Queue");
  const [kept, setDrawer] = useStored("drawer", crowded ? SHUT : "Log");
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
              <MapEditor {...own.map} />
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
