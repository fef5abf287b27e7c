import { Card } from "../widgets/Card";
import { Opener } from "../widgets/Dialog";
import { Choice } from "../widgets/fields";
import { counted } from "../widgets/words";
import { AddressForm, WhichNetwork } from "./AddressForm";
import { cardUrl, pdf } from "./game";
import { NextEpisode } from "./NextEpisode";
import type { PageProps } from "./page";
import { FontWarnings } from "./print/FontWarnings";
import { PrintLink } from "./print/PrintLink";

/** The least that a game needs. */
export function StartPage({ game, address, paper, setPaper, refresh }: PageProps) {
  const screens = game.seats.filter((seat) => seat.role !== "player");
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
            <Opener title="Change the address">
              {(close) => <AddressForm address={address} onDone={() => refresh().then(close)} />}
            </Opener>
          )}
        </Card>
        <Card kicker="Step 2" title="Print the cards">
          <Choice
            bare
            label="Paper"
            options={["a4", "letter"] as const}
            value={paper}
            onChange={setPaper}
          />
          <PrintLink primary href={pdf(game, "cards", paper)} address={address}>
            Print {counted(game.seats.length, "card")}
          </PrintLink>
          {game.paper.poster === "address" && (
            <PrintLink href={pdf(game, "address", paper)} address={address}>
              Print the new-address poster
            </PrintLink>
          )}
          <p class="muted small">
            To put people’s own names on them, first{" "}
            <a href={`${here}/people`}>bring in your sign-up sheet</a>. There are{" "}
            <a href={`${here}/print`}>posters, briefs and rules</a> to print too
            {game.props.length > 0 && `, and ${counted(game.props.length, "prop")} to hide`}.
          </p>
        </Card>
        <Card kicker="Step 3" title="Open the screens">
          {screens.map((seat, index) => (
            <a
              key={seat.id}
              class={`button ${index ? "" : "primary"}`}
              href={cardUrl(seat)}
              target="_blank"
              rel="noreferrer"
            >
              {seat.role === "gm" ? `Console: ${seat.name}` : seat.name}
            </a>
          ))}
          <p class="muted small">
            Each opens in its own tab. Their cards work on other devices too. On the day,{" "}
            <a href={`${here}/check`}>check everything</a> before the doors open.
          </p>
        </Card>
      </div>
      <FontWarnings game={game} />
    </>
  );
}
