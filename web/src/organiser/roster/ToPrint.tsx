import { useEffect, useRef } from "preact/hooks";
import { counted } from "../../widgets/words";
import { pdf } from "../game";
import type { PageProps } from "../page";
import { PrintLink } from "../print/PrintLink";
import { outdated, StalePaper } from "../print/StalePaper";
import { some } from "./words";

/** More seats than this would make an address too long for a proxy. */
const IN_ONE_LINK = 160;

type Props = PageProps & { imported: boolean };

export function ToPrint(props: Props) {
  const { game, address, paper, imported } = props;
  const problems = outdated(props);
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
            {counted(seats.length, "card is", "cards are")} new or changed:{" "}
            {some(seats.map(({ name }) => name))}. No other card needs printing again.
          </p>
          <div class="row">
            {batches.map((batch, n) => (
              <PrintLink
                key={batch[0]?.id}
                href={pdf(game, "cards", paper) + batch.map(({ id }) => `&seat=${id}`).join("")}
                address={address}
              >
                {batches.length > 1
                  ? `Print cards ${n * IN_ONE_LINK + 1} to ${n * IN_ONE_LINK + batch.length}`
                  : `Print ${batch.length > 1 ? `these ${batch.length} cards` : "this card"}`}
              </PrintLink>
            ))}
          </div>
        </>
      ) : (
        <p>No card needs printing.</p>
      )}
      {problems.length > 0 && (
        <StalePaper
          {...props}
          problems={problems}
          noReprint={game.paper.reprint.every((thing) => thing.startsWith("cards"))}
        />
      )}
    </div>
  );
}
