import type { ComponentChildren, ComponentProps } from "preact";
import { useClient, useStored } from "../connection";
import { callsForAGm } from "../features/calls/requests";
import { SafetyCalls } from "../features/calls/SafetyCalls";
import { ConsoleHalt } from "../features/calls/StopGame";
import { PeopleDrawer } from "../features/cast/PeopleDrawer";
import { Clocks } from "../features/clocks/Clocks";
import { Rulings } from "../features/control/Rulings";
import { RunSheet } from "../features/control/RunSheet";
import { type Request, useSorted } from "../features/control/requests";
import { useOnEnding } from "../features/endings/useOnEnding";
import { CROWD } from "../features/factions/FactionChoice";
import { Fuses, spentFuses } from "../features/fuses/Fuses";
import { MapEditor } from "../features/map/MapEditor";
import { NotesDrawer, useUnreadNotes } from "../features/messages/NotesDrawer";
import { Announce } from "../features/news/Announce";
import { Newsroom, waitingArticles } from "../features/press/Newsroom";
import { StageDrawer } from "../features/scenes/StageDrawer";
import { walkInRequests } from "../features/seats/requests";
import { CallVote } from "../features/votes/CallVote";
import { tiedVotes } from "../features/votes/VotesUnderWay";
import { tr } from "../i18n";
import { Icon, type TabPage, Tabs, useWakeLock } from "../widgets";
import { Bar } from "./Bar";
import { type Hotkey, useHotkeys } from "./hotkeys";
import { Log } from "./Log";
import { Queue } from "./Queue";
import "./console.css";
import "../features/factions/factions.css";
import "../features/control/queue.css";

interface Props {
  /** The top of the left column. It defaults to the clocks and the countdowns. */
  threats?: ComponentChildren;
  /** The game's own controls, under the threats. */
  tools?: ComponentChildren;
  /** How sites are drawn and edited, if the game adds to them. */
  map?: ComponentProps<typeof MapEditor>;
  /** The game's own requests, besides those of `REQUEST_KINDS`. */
  requests: Request[];
  /** Above the queue, and below it. */
  notices?: ComponentChildren;
  underWay?: ComponentChildren;
  /** True while something in `underWay` needs the GMs, so that an empty queue claims no rest. */
  busy?: boolean;
  factions: ComponentChildren;
  /** The game's own drawers. */
  drawers: TabPage[];
  /** The game's own hotkeys, to list in the help. */
  hotkeys?: Hotkey[];
}

/** The requests that features put in every game's queue. */
const REQUEST_KINDS = [tiedVotes, callsForAGm, walkInRequests, spentFuses, waitingArticles];

const SHUT = "";

/** Three columns on a laptop, and one at a time on a phone. */
export function ConsoleFrame({ threats = <ClocksAndFuses />, factions, ...own }: Props) {
  const { presence, records, game } = useClient();
  const over = game.status === "ended";
  const requests = [
    ...REQUEST_KINDS.flatMap((kind) => kind(records)),
    ...(over ? [] : own.requests),
  ];
  const waiting = useSorted(requests).mine.length;
  // The briefing is long, and until the game starts the queue has room for it.
  const inLobby = game.status === "lobby";
  const notes = useUnreadNotes().length;
  const drawers: TabPage[] = [
    { id: "Log", name: tr("Log"), content: <Log /> },
    { id: "Notes", name: tr("Notes"), waiting: notes, content: <NotesDrawer /> },
    // Translators: as in a theatre. It holds the scenes, the music and the props.
    { id: "Stage", name: tr("Stage"), content: <StageDrawer /> },
    ...own.drawers,
    { id: "People", name: tr("People"), content: <PeopleDrawer /> },
  ];
  // A crowd of factions needs the whole column, so its drawers can be shut.
  const crowded = records.all("faction").length > CROWD;
  const [column, setColumn] = useStored("column", "Queue");
  const [stored, setDrawer] = useStored("drawer", crowded ? SHUT : "Log");
  const drawer = stored === SHUT && column === "More" ? "Log" : stored;
  const opened = drawers.find(({ id }) => id === drawer);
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
          <Pane id="Threats" name={tr("Threats")}>
            {threats}
            {own.tools}
            <div class="pairs">
              <Announce />
              <CallVote />
              <Rulings />
              <MapEditor {...own.map} />
              <Newsroom />
            </div>
            {!inLobby && <RunSheet />}
          </Pane>
          <Pane id="Queue" name={tr("Queue")}>
            <Queue requests={requests} notices={own.notices} busy={own.busy} />
            {!over && own.underWay}
            {inLobby && <RunSheet />}
          </Pane>
          <div class={`side ${drawer === SHUT ? "shut" : ""}`}>
            <Pane id="Factions" name={tr("Factions")}>
              {factions}
            </Pane>
            <div class="drawers">
              <Tabs
                label={tr("Drawers")}
                tabs={drawers}
                current={drawer}
                onChange={(id) => setDrawer(crowded && id === drawer ? SHUT : id)}
              />
              {opened && (
                <Pane key={drawer} id={drawer} name={opened.name}>
                  {opened.content}
                </Pane>
              )}
            </div>
          </div>
        </div>
      </main>
      <footer class="tab-bar">
        <Tabs
          label={tr("Columns")}
          tabs={[
            { id: "Queue", name: tr("Queue"), waiting },
            { id: "Threats", name: tr("Threats") },
            { id: "Factions", name: tr("Factions") },
            { id: "More", name: tr("More"), waiting: notes },
          ]}
          current={column}
          onChange={setColumn}
        />
      </footer>
    </div>
  );
}

export function ClocksAndFuses() {
  return (
    <>
      <Clocks />
      <Fuses />
    </>
  );
}

function Pane({ id, name, children }: { id: string; name: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="pane stack" data-pane={id} aria-label={name} tabIndex={0}>
      {children}
    </section>
  );
}
