import { Card } from "../widgets";

/** The first page's third way in. */
export function OwnGame() {
  return (
    <Card kicker="When you are ready" title="Start a game of your own">
      <p class="muted grow">
        Open a scenario in the editor, and give it your own factions, threats and story.
      </p>
      <a class="button" href="/organiser/scenarios/warrens">
        Open the editor
      </a>
    </Card>
  );
}
