import { fetchJson } from "../../connection";
import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { useMutation } from "../forms";
import { useGamePage } from "../game";
import type { GameDetail, Problem } from "../protocol";
import { Warnings } from "../widgets";
import { PrintLink } from "./PrintLink";
import "./print.css";

/** The problems with printed cards that a poster at the door can put right. */
const FIXED_BY_POSTER = ["address", "wifi", "no_wifi"];

/** What has been printed and is now out of date. It leaves out cards that were never printed. */
export function outdated(game: GameDetail): Problem[] {
  return game.paper.problems.filter(
    ({ reason, kinds }) => reason !== "new" || kinds[0] !== "cards",
  );
}

/** Each problem with its remedy, and one file of all that must be printed again. */
export function StalePaper({ problems, noReprint }: { problems: Problem[]; noReprint?: boolean }) {
  const { game, refresh } = useGamePage();
  const { run, error } = useMutation();
  const discard = (things: string[]) =>
    run(fetchJson(`/games/${game.id}/discarded`, { json: { things } }), refresh);
  const { reprint, poster } = game.paper;
  const things = reprint.map((thing) => `&thing=${encodeURIComponent(thing)}`).join("");
  const onlyNew = game.paper.problems.every(({ reason }) => reason === "new");
  return (
    <div class="stack">
      <ul class="stale-paper">
        {problems.map((problem) => (
          <li key={problem.found} class="row">
            <div class="grow">
              <p>{problem.found}</p>
              <p class="muted">{problem.mend}</p>
            </div>
            {problem.discard.length > 0 && (
              <Button
                class="small"
                meaning={problem.discard.join()}
                onClick={() => discard(problem.discard)}
              >
                {problem.reason === "stopped" ? tr("Mark as pulled") : tr("Mark as thrown away")}
              </Button>
            )}
            {poster && problem.kinds[0] === "cards" && FIXED_BY_POSTER.includes(problem.reason) && (
              <PrintLink
                file="address"
                text={
                  poster === "wifi"
                    ? tr("Print the Wi-Fi poster")
                    : tr("Print the new-address poster")
                }
              />
            )}
          </li>
        ))}
      </ul>
      <Warnings of={[error]} />
      {things && !noReprint && (
        <div class="row">
          <PrintLink
            primary
            file="selection"
            query={things}
            text={onlyNew ? tr("Print what is missing") : tr("Print all that is out of date")}
          />
        </div>
      )}
    </div>
  );
}
