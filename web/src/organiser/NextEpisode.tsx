import { useEffect, useRef, useState } from "preact/hooks";
import { fetchJson, type Result } from "../connection";
import { tr } from "../i18n";
import { Button, Card, ErrorNote } from "../widgets";
import { useMutation } from "./forms";
import type { GameDetail, NextEpisode as Made } from "./protocol";

/** For an ended game: makes the scenario that follows it, and leads to the editor. */
export function NextEpisode({ game }: { game: GameDetail }) {
  const { run, busy, error = "" } = useMutation();
  const [answer, setAnswer] = useState<Result<Made>>();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    if (answer?.ok) link.current?.focus();
  }, [answer]);

  const make = () =>
    run(fetchJson<Made>(`/games/${game.id}/next-episode`, { method: "POST" }), setAnswer);

  return (
    <Card
      kicker={tr("Afterwards")}
      title={tr("The next episode")}
      tone={answer?.ok ? "good" : undefined}
    >
      <div class="stack tight" role="status">
        {!answer?.ok ? (
          <p class="muted">
            {tr(
              "A scenario of your own that starts where this game ended, with the same people in the same parts. You write what happens next.",
            )}
          </p>
        ) : answer.new ? (
          <>
            <p>
              {tr(
                "It is among your own scenarios. Its premise, goals, run sheet and endings are still this game’s, for you to rewrite. Everyone will need a new card.",
              )}
            </p>
            {answer.notes.map((note) => (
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
        {answer?.ok ? (
          <a ref={link} class="button primary" href={`/organiser/scenarios/${answer.draft}`}>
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
