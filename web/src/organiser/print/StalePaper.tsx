import { useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Button } from "../../widgets/buttons";
import { type PaperProblem, pdf } from "../game";
import type { PageProps } from "../page";
import { Warnings } from "../Warnings";
import { PrintLink } from "./PrintLink";
import "./print.css";

/** Paper that no longer tells the truth. It leaves out cards that were never printed. */
export function outdated({ game }: PageProps): PaperProblem[] {
  return game.paper.problems.filter(
    ({ reason, kinds }) => reason !== "new" || kinds[0] !== "cards",
  );
}

/** Each problem with what mends it, and one file of all that must be printed again. */
export function StalePaper(props: PageProps & { problems: PaperProblem[]; noReprint?: boolean }) {
  const { game, address, paper, problems } = props;
  const [error, setError] = useState("");
  const discard = async (things: string[]) => {
    const reply = await ask(`/games/${game.id}/discarded`, { json: { things } });
    setError(reply.ok ? "" : reply.error.message);
    await props.refresh();
  };
  const { reprint, poster } = game.paper;
  const things = reprint.map((thing) => `&thing=${encodeURIComponent(thing)}`).join("");
  const onlyNew = game.paper.problems.every(({ reason }) => reason === "new");
  return (
    <div class="stack">
      <ul class="stale-paper">
        {problems.map((problem) => (
          <li key={problem.found}>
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
                {problem.reason === "stopped" ? "Mark as pulled" : "Mark as thrown away"}
              </Button>
            )}
            {poster && problem.kinds[0] === "cards" && POSTER_MENDS.includes(problem.reason) && (
              <PrintLink href={pdf(game, "address", paper)} address={address}>
                Print the {poster === "wifi" ? "Wi-Fi" : "new-address"} poster
              </PrintLink>
            )}
          </li>
        ))}
      </ul>
      <Warnings of={[error]} />
      {things && !props.noReprint && (
        <div class="row">
          <PrintLink primary href={pdf(game, "selection", paper) + things} address={address}>
            {onlyNew ? "Print what is missing" : "Print all that is out of date"}
          </PrintLink>
        </div>
      )}
    </div>
  );
}

const POSTER_MENDS = ["address", "wifi", "no_wifi"];
