import { useState } from "preact/hooks";
import { tr } from "../i18n";
import { Button, Card, Link } from "../widgets";
import { StartDemo } from "./DemoPage";
import { languageAmong } from "./GameLanguage";
import { NameDialog } from "./NewGame";
import { OwnGame } from "./OwnGame";
import type { ScenarioSummary } from "./protocol";

const LESSON = "first-night";

interface Props {
  scenarios?: ScenarioSummary[];
  hasDemo: boolean;
  leads: boolean;
}

/** Three ways for a newcomer to begin. With `leads`, the first is drawn as the thing to do next. */
export function WaysIn({ scenarios, hasDemo, leads }: Props) {
  const [naming, setNaming] = useState(false);
  const lesson = scenarios?.find(({ name }) => name === LESSON);
  const title = languageAmong(lesson?.languages ?? [])?.title ?? tr("First Night");
  return (
    <div class="tiles">
      <Card kicker={tr("Just you, right now")} title={tr("Watch a game play itself")}>
        <p class="muted grow">
          {tr(
            "Thirty simulated players and their GM play an evening in half an hour. Watch the projector, look over the GM’s shoulder, or join in.",
          )}
        </p>
        {hasDemo ? (
          <Link href="/organiser/demo">{tr("Back to the demo")}</Link>
        ) : (
          <StartDemo
            scenarios={scenarios}
            primary={leads}
            onDone={() => location.assign("/organiser/demo")}
          >
            {tr("Watch the demo")}
          </StartDemo>
        )}
      </Card>
      <Card
        kicker={tr("You and 3 to 9 friends with phones")}
        title={tr("Play the 20-minute teaching game")}
      >
        <p class="muted grow">
          {tr(
            "{title} takes a GM who has never done this before through every move, step by step.",
            { title },
          )}
        </p>
        <Button onClick={() => setNaming(true)}>{tr("Set up {title}", { title })}</Button>
      </Card>
      <OwnGame scenarios={scenarios ?? []} />
      {naming && lesson && <NameDialog source={lesson} onClose={() => setNaming(false)} />}
    </div>
  );
}
