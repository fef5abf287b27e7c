import { type ComponentChildren, Fragment } from "preact";
import { useClient } from "../connection";
import { Calls } from "../features/calls/Calls";
import { EndingCard } from "../features/endings/EndingCard";
import { MeetButton } from "../features/meetings/Meet";
import { NoteWaiting } from "../features/messages/NoteWaiting";
import { Headline } from "../features/press/Headline";
import { tr } from "../i18n";
import { Button, Card, Entries, IconButton, Section } from "../widgets";
import type { Attention } from "./attention";
import type { NowCard } from "./nowSection";

const LATELY = 3;
const MOST_ALERTS = 4;

/** A ruleset's own parts, from the top of the page down. */
interface Props {
  attention: Attention;
  /** What to do in the lobby. */
  untilItBegins: string;
  /** Shown while the game runs and this player can act. */
  prompt?: ComponentChildren;
  /** Above the room's votes and puzzles, and below them. Both are off while nobody can act. */
  moves?: ComponentChildren;
  laterMoves?: ComponentChildren;
  aboveAlerts?: ComponentChildren;
  children?: ComponentChildren;
}

export function NowPage({ attention, children, ...own }: Props) {
  const { game, story } = useClient();
  const { playing, canAct, turnTo, cards } = attention;
  const drawn = (some: NowCard[]) =>
    some.map(({ id, card }) => <Fragment key={id}>{card}</Fragment>);
  const wholeStory = (
    <Button class="plain small" onClick={() => turnTo("Story")}>
      {tr("The whole story")}
    </Button>
  );
  const headline = <Headline onRead={() => turnTo("Newspaper")} />;
  if (game.status === "ended") {
    return (
      <>
        <EndingCard />
        {headline}
        {wholeStory}
      </>
    );
  }
  return (
    <>
      <NoteWaiting turnTo={turnTo} />
      {game.status === "lobby" ? (
        own.untilItBegins && (
          <Notice title={tr("The game has not begun")}>{own.untilItBegins}</Notice>
        )
      ) : game.status === "paused" ? (
        <Notice title={tr("The game is paused")}>{tr("Every countdown has stopped.")}</Notice>
      ) : playing ? (
        own.prompt
      ) : (
        <Notice title={tr("You are watching")}>
          {tr("You see what your faction does. A GM can let you play.")}
        </Notice>
      )}
      {playing && drawn(cards.top)}
      <fieldset class="stack moves" disabled={!canAct}>
        {drawn(cards.first)}
        {own.moves}
        {drawn(cards.room)}
        {own.laterMoves}
      </fieldset>
      {own.aboveAlerts}
      <Alerts attention={attention} />
      {children}
      {headline}
      {canAct ? <MeetButton /> : <Calls />}
      <Section title={tr("Just now")} aside={wholeStory}>
        <Entries story={story.slice(0, LATELY)} />
      </Section>
    </>
  );
}

/** Why there is nothing to do, when there is not. */
export function Notice(props: { title: string; danger?: boolean; children: string }) {
  return (
    <Card tone={props.danger ? "danger" : "quiet"} title={props.title}>
      <p class="muted">{props.children}</p>
    </Card>
  );
}

/** A phone cannot count on buzzing or chiming, so these stay until they are dismissed. */
export function Alerts({ attention: { alerts, dismiss } }: { attention: Attention }) {
  return (
    <div class="stack alerts">
      {alerts.slice(0, MOST_ALERTS).map((alert) => (
        <div key={alert.id} class="alert">
          {alert.card}
          <IconButton icon="close" label={tr("Dismiss")} onClick={() => dismiss([alert])} />
        </div>
      ))}
      {alerts.length > 1 && (
        <Button class="plain small" onClick={() => dismiss(alerts)}>
          {tr("Dismiss all {count}", { count: alerts.length })}
        </Button>
      )}
    </div>
  );
}
