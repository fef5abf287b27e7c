import { useFetch } from "../../connection";
import { rich, tr } from "../../i18n";
import { Card, LinkButton } from "../../widgets";
import { byId, cardUrl } from "../game";
import type { GameDetail } from "../protocol";
import { ScreenLinks } from "../StartPage";
import { linkTo, QrCode } from "../widgets";

const NEXT = {
  lobby: tr("Open a console and press “Start the game”. The players wait until then."),
  paused: tr("The copy is paused. Resume it at a console, and the players carry on."),
  running: tr("The players’ requests come to the consoles, as they will on the night."),
  ended: tr("This copy has been played to its end. Throw it away to rehearse again."),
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
      <Card kicker={tr("Practise")} title={tr("The copy’s screens")}>
        <p class="muted">
          {gmIsSimulated
            ? tr("A simulated GM is running the game. Watch, or answer before it does.")
            : NEXT[game.status]}
        </p>
        <ScreenLinks game={game} />
        <p class="muted small">
          {rich("For another device, scan a GM’s card from <a>the copy’s seats</a>.", {
            a: linkTo(`/organiser/${copy}/people`),
          })}
        </p>
      </Card>
      {own && (
        <Card kicker={tr("Play along")} title={tr("A seat for your phone")}>
          <p class="muted">
            {rich("You are {name}. Your crew leaves you one action a round.", {
              name: <bdi>{own.name}</bdi>,
            })}
          </p>
          <QrCode
            path={`/games/${copy}/seats/${own.id}/qr.svg`}
            alt={tr("The QR code of your seat")}
          />
          <LinkButton href={cardUrl(own)}>{tr("Open it here")}</LinkButton>
        </Card>
      )}
    </>
  );
}
