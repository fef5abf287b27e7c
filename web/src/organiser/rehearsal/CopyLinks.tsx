import { useFetch } from "../../connection";
import { Card, LinkButton } from "../../widgets";
import { byId, cardUrl } from "../game";
import type { GameDetail } from "../protocol";
import { ScreenLinks } from "../StartPage";
import { QrCode } from "../widgets";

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
  const game = useFetch<GameDetail>(`/games/${copy}`, { pollMs: 3_000 }).data;
  if (!game) return null;
  const own = byId(game.seats, guest);
  return (
    <>
      <Card kicker="Practise" title="The copy’s screens">
        <p class="muted">
          {gmIsSimulated
            ? "A simulated GM is running the game. Watch, or answer before it does."
            : NEXT[game.status]}
        </p>
        <ScreenLinks game={game} />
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
          <QrCode path={`/games/${copy}/seats/${own.id}/qr.svg`} alt="The QR code of your seat" />
          <LinkButton href={cardUrl(own)}>Open it here</LinkButton>
        </Card>
      )}
    </>
  );
}
