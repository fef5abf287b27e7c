import type { ComponentChildren } from "preact";
import { useLink } from "../connection/hooks";
import { Afterwards } from "../debrief/Afterwards";
import { EndingCard } from "../player/Ending";
import { Card } from "../widgets/Card";
import { Do } from "../widgets/Do";
import { counted } from "../widgets/words";
import { EndGame } from "./EndGame";
import { RequestQueue } from "./RequestQueue";
import type { Request } from "./requests";
import { OutageCard } from "./Summons";
import { VotesUnderWay } from "./Votes";

export function Queue(props: { requests: Request[]; notices: ComponentChildren }) {
  const { game } = useLink();
  const over = game.status === "ended";
  const notices = (
    <>
      {game.stalled_at !== null && game.status === "paused" && <OutageCard />}
      <EndingCard />
      {over ? <Afterwards /> : <VotesUnderWay />}
      {!over && props.notices}
    </>
  );
  return <RequestQueue requests={props.requests} notices={notices} calm={!over && <Calm />} />;
}

function Calm() {
  const { records, game, presence } = useLink();
  if (records.one("phase")?.phase === "finale") {
    return (
      <Card tone="calling" title="The last round is over">
        <div class="row fill">
          <Do command={{ type: "round.add" }}>Play another round</Do>
          <EndGame primary words="Choose an ending" />
        </div>
      </Card>
    );
  }
  if (game.status !== "lobby") return <p class="empty">Nothing needs a ruling.</p>;
  const players = records
    .all("seat")
    .filter((seat) => seat.role === "player" && seat.status !== "revoked");
  const here = players.filter((seat) => presence.seats[seat.id]).length;
  return (
    <Card kicker="Before the game" title={game.title}>
      <p>
        {here} of {counted(players.length, "player")} connected. Start when the room is ready:
        latecomers can join at any time.
      </p>
    </Card>
  );
}
