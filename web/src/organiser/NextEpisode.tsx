import { useEffect, useRef } from "preact/hooks";
import { fetchJson } from "../connection";
import { tr } from "../i18n";
import { Button, Card, ErrorNote } from "../widgets";
import { useMutation } from "./forms";
import type { GameDetail, NextEpisode as Made } from "./protocol";

/** For an ended game: makes the scenario that follows it, and leads to the editor. */
export function NextEpisode({ game }: { game: GameDetail }) {
  const { run, busy, reply: made, error = "" } = useMutation<Made>();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => made && link.current?.focus(), [made]);
  const make = () => run(fetchJson(`/games/${game.id}/next-episode`, { method: "POST" }));

  return (
    <Card kicker={tr("Afterwards")} title={tr("The next episode")} tone={made && "good"}>
      <div class="stack tight" role="status">
        {!made ? (
          <p class="muted">
            {tr(
              "A scenario of your own that starts where this game ended, with the same people in the same parts. You write what happens next.",
            )}
          </p>
        ) : made.new ? (
          <>
            <p>
              {tr(
                "It is among your own scenarios. Its premise, goals, run sheet and endings are still this game’s, for you to rewrite. Everyone will need a new card.",
              )}
            </p>
            {made.notes.map((note) => (
              <p key={note}>{note}</p>
            ))}
          </>
        ) : (
          <p>
            {tr(
              "You have made it already, and it is as you left it. To start afresh, delete it from your own scenarios first.",
            )}
          </p>
        )}
      </div>
      <ErrorNote text={error} />
      <div class="row">
        {made ? (
          <a ref={link} class="button primary" href={`/organiser/scenarios/${made.draft}`}>
            {tr("Open it in the editor")}
          </a>
        ) : (
          <Button class="primary" off={busy} onClick={make}>
            {tr("Make the next episode")}
          </Button>
        )}
      </div>
    </Card>
  );
}
