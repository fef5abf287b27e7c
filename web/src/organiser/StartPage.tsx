import { Card, counted, LinkButton } from "../widgets";
import { ChangeAddress, WhichNetwork } from "./AddressForm";
import { cardUrl, useGamePage } from "./game";
import { NextEpisode } from "./NextEpisode";
import { FontWarnings } from "./print/FontWarnings";
import { PaperChoice, PrintLink } from "./print/PrintLink";
import type { GameDetail } from "./protocol";

/** The three steps that every game needs. */
export function StartPage() {
  const { game, address, refresh } = useGamePage();
  const here = `/organiser/${game.id}`;
  return (
    <>
      <h2 class="unseen">Getting ready</h2>
      {game.status === "ended" && <NextEpisode game={game} />}
      <div class="tiles">
        <Card kicker="Step 1" title="Check the address">
          {address.undecided.length ? (
            <WhichNetwork address={address} onDone={refresh} />
          ) : (
            <>
              <p class="printed">{address.address}</p>
              <p class="muted grow">
                The cards lead here. Put this computer on the players’ network first, and try it
                from a phone.
              </p>
            </>
          )}
          {address.fixed ? (
            <p class="muted small">It was set when the server was started.</p>
          ) : (
            <ChangeAddress />
          )}
        </Card>
        <Card kicker="Step 2" title="Print the cards">
          <PaperChoice />
          <PrintLink primary file="cards" text={`Print ${counted(game.seats.length, "card")}`} />
          {game.paper.poster === "address" && (
            <PrintLink file="address" text="Print the new-address poster" />
          )}
          <p class="muted small">
            To put people’s own names on them, first{" "}
            <a href={`${here}/people`}>bring in your sign-up sheet</a>. There are{" "}
            <a href={`${here}/print`}>posters, briefs and rules</a> to print too
            {game.props.length > 0 && `, and ${counted(game.props.length, "prop")} to hide`}.
          </p>
        </Card>
        <Card kicker="Step 3" title="Open the screens">
          <ScreenLinks game={game} leads />
          <p class="muted small">
            Each opens in its own tab. Their cards work on other devices too. On the day,{" "}
            <a href={`${here}/check`}>check everything</a> before the doors open.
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
      {seat.role === "gm" ? `Console: ${seat.name}` : seat.name}
    </LinkButton>
  ));
}
