import { useState } from "preact/hooks";
import { Button, Card } from "../widgets";
import { StartDemo } from "./DemoPage";
import { bundled, NameDialog } from "./NewGame";
import { OwnGame } from "./OwnGame";

const LESSON = { name: "first-night", title: "First Night" };

/** Three ways for a newcomer to begin. With `leads`, the first is drawn as the thing to do next. */
export function WaysIn({ hasDemo, leads }: { hasDemo: boolean; leads: boolean }) {
  const [naming, setNaming] = useState(false);
  return (
    <div class="tiles">
      <Card kicker="Just you, right now" title="Watch a game play itself">
        <p class="muted grow">
          Thirty simulated players and their GM play an evening in half an hour. Watch the
          projector, look over the GM’s shoulder, or join in.
        </p>
        {hasDemo ? (
          <a class="button" href="/organiser/demo">
            Back to the demo
          </a>
        ) : (
          <StartDemo primary={leads} onDone={() => location.assign("/organiser/demo")}>
            Watch the demo
          </StartDemo>
        )}
      </Card>
      <Card kicker="You and 3 to 9 friends with phones" title="Play the 20-minute teaching game">
        <p class="muted grow">
          {LESSON.title} takes a GM who has never done this before through every move, step by step.
        </p>
        <Button onClick={() => setNaming(true)}>Set up {LESSON.title}</Button>
      </Card>
      <OwnGame />
      {naming && <NameDialog {...bundled(LESSON)} onClose={() => setNaming(false)} />}
    </div>
  );
}
