import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../widgets/Card";
import { Choice } from "../widgets/fields";
import { Opener } from "../widgets/Sheet";
import { Uploads } from "../widgets/Uploads";
import { counted } from "../widgets/words";
import { type Address, AddressForm } from "./AddressForm";
import { doorOf, type Game, type Paper, pdf } from "./game";
import { STATUS } from "./Home";
import { Seats } from "./Seats";
import { Targets } from "./Targets";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

const REFRESH_MS = 3_000;
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/i;

export function GamePage({ id }: { id: string }) {
  const { answer: game, trouble, refresh } = useAnswer<Game>(`/games/${id}`, REFRESH_MS);
  const address = useAnswer<Address>("/address", REFRESH_MS);
  const [paper, setPaper] = useState<Paper>(
    LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4",
  );
  useEffect(() => {
    document.title = game ? `${game.title} · Organiser` : "Roundkeeper";
  }, [game]);
  if (!game || !address.answer) return <Warnings of={[trouble]} />;
  const { answer: where } = address;
  const screens = game.seats.filter((seat) => seat.role !== "player");
  return (
    <>
      <div class="row">
        <h1>{game.title}</h1>
        <span class="chip lamp">{STATUS[game.status]}</span>
      </div>
      <Warnings of={[trouble, ...where.warnings, game.moved, ...game.presence.alarms]} />
      <h2 class="unseen">Getting ready</h2>
      <div class="tiles">
        <Card kicker="Step 1" title="Check the address">
          <p class="printed">{where.address}</p>
          <p class="muted grow">
            The cards lead here. Put this computer on the venue’s Wi-Fi first, and try it from a
            phone.
          </p>
          {where.fixed ? (
            <p class="muted small">It was set when the server was started.</p>
          ) : (
            <Opener title="Change the address">
              {(close) => (
                <AddressForm
                  address={where}
                  onDone={() => Promise.all([address.refresh(), refresh()]).then(close)}
                />
              )}
            </Opener>
          )}
        </Card>
        <Card kicker="Step 2" title="Print">
          <Choice
            bare
            label="Paper"
            options={["a4", "letter"] as const}
            value={paper}
            onChange={setPaper}
          />
          <PrintLink primary href={pdf(game, "cards", paper)} warnings={where.warnings}>
            Print {counted(game.seats.length, "card")}
          </PrintLink>
          <PrintLink href={pdf(game, "posters", paper)} warnings={where.warnings}>
            Print {counted(game.factions.length, "poster")} for walk-ins
          </PrintLink>
          {game.props.length > 0 && (
            <PrintLink href={pdf(game, "props", paper)} warnings={where.warnings}>
              Print {counted(game.props.length, "prop")} to hide
            </PrintLink>
          )}
          {game.moved && (
            <PrintLink href={pdf(game, "address", paper)} warnings={where.warnings}>
              Print the new-address poster
            </PrintLink>
          )}
        </Card>
        <Card kicker="Step 3" title="Open the screens">
          {screens.map((seat, index) => (
            <a
              key={seat.id}
              class={`button ${index ? "" : "primary"}`}
              href={doorOf(seat)}
              target="_blank"
              rel="noreferrer"
            >
              {seat.role === "gm" ? `Console: ${seat.name}` : seat.name}
            </a>
          ))}
          <p class="muted small">
            Each opens in its own tab. Their cards work on other devices too.
          </p>
        </Card>
      </div>
      <Proof key={game.seats.map((seat) => seat.name).join()} game={game} />
      <Seats game={game} paper={paper} onChange={refresh} />
      <section class="stack">
        <h2>Pictures and music</h2>
        <p class="muted">
          Scenes and the map ask for these by name. GMs can also add them from the console.
        </p>
        <Uploads
          uploads={game.uploads}
          wanted={game.wanted}
          as={{ game: game.id }}
          onChange={refresh}
        />
      </section>
      <Targets game={game.id} />
    </>
  );
}

function Proof({ game }: { game: Game }) {
  return (
    <Warnings
      of={useAnswer<{ warnings: string[] }>(`/games/${game.id}/proof`).answer?.warnings ?? []}
    />
  );
}

interface PrintProps {
  href: string;
  warnings: string[];
  primary?: boolean;
  children: ComponentChildren;
}

/** Paper with an address that cannot work is a wasted evening, so it takes a second tap. */
function PrintLink({ href, warnings, primary, children }: PrintProps) {
  const look = primary ? "primary" : "";
  const link = (words: ComponentChildren, style: string, onClick?: () => void) => (
    <a class={`button ${style}`} href={href} target="_blank" rel="noreferrer" onClick={onClick}>
      {words}
    </a>
  );
  if (!warnings.length) return link(children, look);
  return (
    <Opener class={look} title="These may not work" button={children}>
      {(close) => (
        <>
          <Warnings of={warnings} />
          {link("Print anyway", "", () => setTimeout(close))}
        </>
      )}
    </Opener>
  );
}
