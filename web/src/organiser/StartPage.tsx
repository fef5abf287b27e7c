import { rich, richn, tr, trn } from "../i18n";
import { Card, LinkButton } from "../widgets";
import { ChangeAddress, WhichNetwork } from "./AddressForm";
import { cardUrl, useGamePage } from "./game";
import { NextEpisode } from "./NextEpisode";
import { FontWarnings } from "./print/FontWarnings";
import { PaperChoice, PrintLink } from "./print/PrintLink";
import type { GameDetail } from "./protocol";
import { linkTo } from "./widgets";

/** The three steps that every game needs. */
export function StartPage() {
  const { game, address, refresh } = useGamePage();
  const link = (page: string) => linkTo(`/organiser/${game.id}/${page}`);
  return (
    <>
      <h2 class="unseen">{tr("Getting ready")}</h2>
      {game.status === "ended" && <NextEpisode game={game} />}
      <div class="tiles">
        <Card kicker={tr("Step 1")} title={tr("Check the address")}>
          {address.undecided.length ? (
            <WhichNetwork address={address} onDone={refresh} />
          ) : (
            <>
              <p class="printed">{address.address}</p>
              <p class="muted grow">
                {tr(
                  "The cards lead here. Put this computer on the players’ network first, and try it from a phone.",
                )}
              </p>
            </>
          )}
          {address.fixed ? (
            <p class="muted small">{tr("It was set when the server was started.")}</p>
          ) : (
            <ChangeAddress />
          )}
        </Card>
        <Card kicker={tr("Step 2")} title={tr("Print the cards")}>
          <PaperChoice />
          <PrintLink
            primary
            file="cards"
            text={trn("Print {count} card", "Print {count} cards", game.seats.length)}
          />
          {game.paper.poster === "address" && (
            <PrintLink file="address" text={tr("Print the new-address poster")} />
          )}
          <p class="muted small">
            {rich("To put people’s own names on them, first <a>bring in your sign-up sheet</a>.", {
              a: link("people"),
            })}{" "}
            {game.props.length
              ? richn(
                  "There are <a>posters, briefs and rules</a> to print too, and {count} prop to hide.",
                  "There are <a>posters, briefs and rules</a> to print too, and {count} props to hide.",
                  game.props.length,
                  { a: link("print") },
                )
              : rich("There are <a>posters, briefs and rules</a> to print too.", {
                  a: link("print"),
                })}
          </p>
        </Card>
        <Card kicker={tr("Step 3")} title={tr("Open the screens")}>
          <ScreenLinks game={game} leads />
          <p class="muted small">
            {rich(
              "Each opens in its own tab. Their cards work on other devices too. On the day, <a>check everything</a> before the doors open.",
              { a: link("check") },
            )}
          </p>
        </Card>
      </div>
      <FontWarnings />
    </>
  );
}

/** A link to each console and projector. With `leads`, the first is drawn as the thing to do next. */
export function ScreenLinks({ game, leads }: { game: GameDetail; leads?: boolean }) {
  const screens = game.seats.filter((seat) => seat.role !== "player");
  return screens.map((seat, index) => (
    <LinkButton key={seat.id} class={leads && !index ? "primary" : ""} href={cardUrl(seat)}>
      {seat.role === "gm" ? tr("Console: {name}", { name: seat.name }) : seat.name}
    </LinkButton>
  ));
}
