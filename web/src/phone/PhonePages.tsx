import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useClient, useStored } from "../connection";
import { Announcer } from "../features/attention/Announcer";
import { ChimeSwitch } from "../features/attention/chime";
import { Calls } from "../features/calls/Calls";
import { SafetyCall } from "../features/calls/SafetyCall";
import { CAST_PAGES, useCastPages, WhereToLook } from "../features/cast/peopleTab";
import { Rules } from "../features/control/Rules";
import { Briefing } from "../features/factions/Brief";
import { unreadNotes } from "../features/messages/NoteWaiting";
import { hasANewspaper } from "../features/press/articles";
import { Forget, OwnCode, Rename } from "../features/seats/OwnSeat";
import { tr, trc } from "../i18n";
import { Button, Card, Lazy, Section, Story, type TabPage, Tabs } from "../widgets";
import type { Attention } from "./attention";
import { PhoneFrame } from "./PhoneFrame";

export interface Page extends TabPage {
  /** Fetches its code after the welcome, since the Wi-Fi may have gone by the time it is wanted. */
  load?: () => Promise<unknown>;
}

interface Props {
  attention: Attention;
  gauges: ComponentChildren;
  /** The one thing to do now. */
  thumb?: ComponentChildren;
  now: ComponentChildren;
  /** The game's own pages, which go between Now and Notes. */
  pages: Page[];
  /** All that a latecomer needs, on one card. */
  soFar?: ComponentChildren;
  /** Dialogs that can be open over any page. */
  children?: ComponentChildren;
}

/** The names of the pages that have no tab of their own. */
const TABLESS: Record<string, string> = {
  ...CAST_PAGES,
  Newspaper: tr("Newspaper"),
  Story: tr("Story"),
};

const loadNotes = () => import("../features/messages/NotesPage");
const loadNewspaper = () => import("../features/press/NewspaperPage");

/** A player's phone. */
export function PhonePages(props: Props) {
  return (
    <>
      <Pages {...props} />
      <Announcer of={props.attention.announcements} />
    </>
  );
}

/** The wait to be let in, the welcome, and then the pages. */
function Pages({ attention, gauges, soFar = <Premise />, ...own }: Props) {
  const client = useClient();
  const { me } = client;
  const [welcomed, setWelcomed] = useStored("welcomed", client.onlooking);
  const { page, turnTo } = attention;
  const { pages: ownPages, tab, load: loadCast } = useCastPages(own.pages, page, turnTo);
  const notes: Page = {
    id: "Notes",
    name: tr("Notes"),
    icon: "note",
    waiting: unreadNotes(client).length,
    content: <Lazy quiet key="notes" load={loadNotes} />,
  };
  const paper = hasANewspaper(client.records) ? loadNewspaper : undefined;
  const ahead = [...own.pages.map(({ load }) => load), loadNotes, loadCast, paper].filter(Boolean);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new page has more to fetch
  useEffect(() => {
    if (welcomed) for (const load of ahead) load?.().catch(() => undefined);
  }, [welcomed, ahead.length]);

  if (me.status === "waiting") {
    return (
      <PhoneFrame gauges={gauges}>
        <h2 class="unseen">{tr("Waiting")}</h2>
        <Card
          tone="calling"
          kicker={tr("Hello, {name}", { name: me.name })}
          title={tr("Waiting to be let in")}
        >
          <p>
            {tr("Ask anyone in the faction to tap “Let in” on their phone. A GM can do it too.")}
          </p>
        </Card>
        <OwnCode />
        {soFar}
        <Calls />
        <Forget />
      </PhoneFrame>
    );
  }

  if (!welcomed && client.game.status !== "ended") {
    const begin = () => {
      attention.dismiss(attention.alerts);
      setWelcomed(true);
    };
    const foot = (
      <div class="thumb">
        <Button class="primary" onClick={begin}>
          {tr("I am ready")}
        </Button>
      </div>
    );
    return (
      <PhoneFrame page="Welcome" gauges={gauges} foot={foot}>
        <h2 class="unseen">{tr("Welcome")}</h2>
        {soFar}
        <Briefing />
        <WhereToLook pages={own.pages} />
        {me.status === "playing" && <Rename />}
        <ChimeSwitch />
        <SafetyCall />
      </PhoneFrame>
    );
  }

  const help = (
    <>
      <Calls />
      <ChimeSwitch />
      <OwnCode />
      <div class="row fill">
        {me.status === "playing" && <Rename />}
        <Forget />
      </div>
      <Rules />
    </>
  );
  const pages: Page[] = [
    {
      id: "Now",
      name: trc("page", "Now"),
      icon: "now",
      waiting: attention.waiting,
      content: own.now,
    },
    ...ownPages,
    notes,
    { id: "Help", name: tr("Help"), icon: "help", content: help },
  ];
  const shown = pages.find(({ id }) => id === tab);
  const foot = (
    <>
      <div class="thumb">{own.thumb}</div>
      <Tabs label={tr("Pages")} current={tab} onChange={turnTo} tabs={pages} />
    </>
  );
  return (
    <PhoneFrame page={page === "Now" ? attention.headline : page} gauges={gauges} foot={foot}>
      <h2 class="unseen">{TABLESS[page] ?? shown?.name}</h2>
      {shown?.content}
      {page === "Newspaper" && <Lazy quiet load={loadNewspaper} />}
      {page === "Story" && (
        <>
          {soFar}
          <Section title={tr("What has happened")}>
            <Story />
          </Section>
        </>
      )}
      {own.children}
    </PhoneFrame>
  );
}

function Premise() {
  const { records, game } = useClient();
  const news = records.all("news").pop();
  return (
    <Card kicker={tr("The story")} title={game.title}>
      <p class="prose">{game.premise}</p>
      {news && (
        <p class="small">
          <strong>{tr("Latest news:")}</strong> {news.text}
        </p>
      )}
    </Card>
  );
}
