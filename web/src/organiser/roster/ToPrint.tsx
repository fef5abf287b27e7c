import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../widgets";
import { useGamePage } from "../game";
import { PrintLink } from "../print/PrintLink";
import { outdated, StalePaper } from "../print/StalePaper";
import { someNames } from "./words";

/** More seats than this would make an address too long for a proxy. */
const IN_ONE_LINK = 160;

export function ToPrint({ imported }: { imported: boolean }) {
  const { game } = useGamePage();
  const problems = outdated(game);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (imported) heading.current?.focus();
  }, [imported]);
  const wanted = new Set(game.unprinted);
  const seats = game.seats.filter(({ id }) => wanted.has(id));
  const nonePrinted =
    seats.length >= game.seats.filter(({ status }) => status !== "waiting").length &&
    !problems.some(({ kinds }) => kinds[0] === "cards");
  if (!imported && !problems.length && (nonePrinted || !seats.length)) return null;
  const batches = Array.from({ length: Math.ceil(seats.length / IN_ONE_LINK) }, (_, n) =>
    seats.slice(n * IN_ONE_LINK, (n + 1) * IN_ONE_LINK),
  );
  return (
    <div class={`card ${imported ? "good" : ""}`}>
      <h3 ref={heading} tabIndex={-1}>
        {imported
          ? "The sheet is imported"
          : seats.length
            ? "Cards still to print"
            : "Out of date on paper"}
      </h3>
      {nonePrinted ? (
        <p>
          When the list is settled, <a href={`/organiser/${game.id}/print`}>print the cards</a>.
        </p>
      ) : seats.length ? (
        <>
          <p>
            {counted(seats.length, "card is", "cards are")} new or changed: {someNames(seats)}. No
            other card needs printing again.
          </p>
          <div class="row">
            {batches.map((batch, n) => (
              <PrintLink
                key={batch[0]?.id}
                file="cards"
                query={batch.map(({ id }) => `&seat=${id}`).join("")}
                text={
                  batches.length > 1
                    ? `Print cards ${n * IN_ONE_LINK + 1} to ${n * IN_ONE_LINK + batch.length}`
                    : `Print ${batch.length > 1 ? `these ${batch.length} cards` : "this card"}`
                }
              />
            ))}
          </div>
        </>
      ) : (
        <p>No card needs printing.</p>
      )}
      {problems.length > 0 && (
        <StalePaper
          problems={problems}
          noReprint={game.paper.reprint.every((thing) => thing.startsWith("cards"))}
        />
      )}
    </div>
  );
}
