import { useEffect, useRef } from "preact/hooks";
import { rich, tr, trn } from "../../i18n";
import { useGamePage } from "../game";
import { PrintLink } from "../print/PrintLink";
import { outdated, StalePaper } from "../print/StalePaper";
import { linkTo } from "../widgets";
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
          ? tr("The sheet is imported")
          : seats.length
            ? tr("Cards still to print")
            : tr("Out of date on paper")}
      </h3>
      {nonePrinted ? (
        <p>
          {rich("When the list is settled, <a>print the cards</a>.", {
            a: linkTo(`/organiser/${game.id}/print`),
          })}
        </p>
      ) : seats.length ? (
        <>
          <p>
            {trn(
              "{count} card is new or changed: {names}. No other card needs printing again.",
              "{count} cards are new or changed: {names}. No other card needs printing again.",
              seats.length,
              { names: someNames(seats) },
            )}
          </p>
          <div class="row">
            {batches.map((batch, n) => (
              <PrintLink
                key={batch[0]?.id}
                file="cards"
                query={batch.map(({ id }) => `&seat=${id}`).join("")}
                text={
                  batches.length > 1
                    ? tr("Print cards {first} to {last}", {
                        first: n * IN_ONE_LINK + 1,
                        last: n * IN_ONE_LINK + batch.length,
                      })
                    : batch.length === 1
                      ? tr("Print this card")
                      : trn("Print this {count} card", "Print these {count} cards", batch.length)
                }
              />
            ))}
          </div>
        </>
      ) : (
        <p>{tr("No card needs printing.")}</p>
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
