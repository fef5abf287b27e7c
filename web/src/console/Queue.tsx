import type { ComponentChildren } from "preact";
import { useClient } from "../connection";
import { RequestQueue } from "../features/control/RequestQueue";
import type { Request } from "../features/control/requests";
import { Afterwards } from "../features/endings/Afterwards";
import { EndGame } from "../features/endings/EndGame";
import { EndingCard } from "../features/endings/EndingCard";
import { OutageCard } from "../features/phases/OutageCard";
import { VotesUnderWay } from "../features/votes/VotesUnderWay";
import { tr, trn } from "../i18n";
import { Card, CommandButton } from "../widgets";

export function Queue(props: { requests: Request[]; notices: ComponentChildren; busy?: boolean }) {
  const { game } = useClient();
  const over = game.status === "ended";
  const notices = (
    <>
      {game.stalled_at !== null && game.status === "paused" && <OutageCard />}
      <EndingCard />
      {over ? <Afterwards /> : <VotesUnderWay />}
      {!over && props.notices}
    </>
  );
  return (
    <RequestQueue
      requests={props.requests}
      notices={notices}
      whenEmpty={!over && !props.busy && <EmptyQueue />}
    />
  );
}

function EmptyQueue() {
  const { records, game, presence } = useClient();
  if (records.one("phase")?.phase === "finale") {
    return (
      <Card tone="calling" title={tr("The last round is over")}>
        <div class="row fill">
          <CommandButton command={{ type: "round.add" }}>{tr("Play another round")}</CommandButton>
          <EndGame primary words={tr("Choose an ending")} />
        </div>
      </Card>
    );
  }
  if (game.status !== "lobby") return <p class="empty">{tr("Nothing needs a ruling.")}</p>;
  const players = records.seats({ role: "player" });
  const here = players.filter((seat) => presence.seats[seat.id]).length;
  return (
    <Card kicker={tr("Before the game")} title={game.title}>
      <p>
        {trn(
          "{here} of {count} player connected.",
          "{here} of {count} players connected.",
          players.length,
          { here },
        )}{" "}
        {tr("Start when the room is ready: latecomers can join at any time.")}
      </p>
    </Card>
  );
}
