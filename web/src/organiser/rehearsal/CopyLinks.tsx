import { Card } from "../../widgets/Card";
import { cardUrl, type Game } from "../game";
import { useAnswer } from "../useAnswer";

const EVERY_MS = 3_000;
const NEXT = {
  lobby: "Open a console and press “Start the game”. The players wait until then.",
  paused: "The copy is paused. Resume it at a console, and the players carry on.",
  running: "The players’ requests come to the consoles, as they will on the night.",
  ended: "This copy has been played to its end. Throw it away to rehearse again.",
};

interface Props {
  copy: string;
  guest: string | null;
  gmIsSimulated: boolean;
}

/** The ways into the copy: its screens, and the seat that is left for a real phone. */
export function CopyLinks({ copy, guest, gmIsSimulated }: Props) {
  const game = useAnswer<Game>(`/games/${copy}`, EVERY_MS).answer;
  if (!game) return null;
  const own = game.seats.find((seat) => seat.id === guest);
  const screens = game.seats.filter((seat) => seat.role !== "player");
  return (
    <>
      <Card kicker="Practise" title="The copy’s screens">
        <p class="muted">
          {gmIsSimulated
            ? "A simulated GM is running the game. Watch, or answer before it does."
            : NEXT[game.status]}
        </p>
        {screens.map((seat) => (
          <a key={seat.id} class="button" href={cardUrl(seat)} target="_blank" rel="noreferrer">
            {seat.role === "gm" ? `Console: ${seat.name}` : seat.name}
          </a>
        ))}
        <p class="muted small">
          For another device, scan a GM’s card from{" "}
          <a href={`/organiser/${copy}/people`}>the copy’s seats</a>.
        </p>
      </Card>
      {own && (
        <Card kicker="Play along" title="A seat for your phone">
          <p class="muted">
            You are <bdi>{own.name}</bdi>. Your crew leaves you one action a round.
          </p>
          <img
            class="qr"
            src={`/api/v1/games/${copy}/seats/${own.id}/qr.svg`}
            alt="The QR code of your seat"
          />
          <a class="button" href={cardUrl(own)} target="_blank" rel="noreferrer">
            Open it here
          </a>
        </Card>
      )}
    </>
  );
}
