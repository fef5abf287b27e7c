/** What can want a GM in any game. */

import { useLink, useNow, usePreview } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import type { Records } from "../connection/records";
import { WalkInCard } from "../player/Teammates";
import { Card } from "../widgets/Card";
import { Do } from "../widgets/Do";
import { Flag } from "../widgets/Emblem";
import { span } from "../widgets/words";
import type { Request, Slot } from "./requests";
import { TieCard } from "./Votes";

export function summons(records: Records): Request[] {
  const calls = records.all("call").map(
    (call): Request => ({
      about: "call",
      id: call.id,
      faction: call.faction,
      at: call.at,
      forAnyGm: true,
      what: "Call",
      text: [call.by, call.text].filter(Boolean).join(": "),
      card: (slot) => <CallCard call={call} slot={slot} />,
    }),
  );
  const walkIns = records
    .all("seat")
    .filter((seat) => seat.status === "waiting")
    .map(
      (seat): Request => ({
        about: "seat",
        id: seat.id,
        faction: seat.faction,
        at: seat.at,
        forAnyGm: true,
        what: "Join",
        text: seat.name,
        card: ({ aside }) => <WalkInCard seat={seat} aside={aside} />,
      }),
    );
  const ties = records
    .all("vote")
    .filter((vote) => vote.status === "tied")
    .map(
      (vote): Request => ({
        about: "vote",
        id: vote.id,
        faction: null,
        at: null,
        urgent: true,
        what: "Tie",
        text: vote.question,
        card: ({ aside }) => <TieCard vote={vote} aside={aside} />,
      }),
    );
  return [...ties, ...calls, ...walkIns];
}

function CallCard({ call, slot }: { call: Kinds["call"]; slot: Slot }) {
  return (
    <Card
      tone={slot.first ? "calling" : undefined}
      kicker={<Flag of={useLink().records.get("faction", call.faction)} />}
      aside={slot.aside}
    >
      <div class="row">
        <p class="grow">
          <strong>{call.by} calls a GM.</strong> {call.text}
        </p>
        <Do off={slot.main.off} command={{ type: "call.close", call: call.id }}>
          Answered
        </Do>
      </div>
    </Card>
  );
}

export function OutageCard() {
  useNow(5_000);
  const caughtUp = usePreview(
    { type: "game.resume", catch_up: true },
    Math.floor(Date.now() / 15_000),
  );
  return (
    <Card tone="danger" title="The server was away, so the game paused itself">
      <p class="muted">
        Resume where it stopped, or catch up if the room played on: the lost time then counts, and
        every phase and countdown that was due ends.
      </p>
      <div class="row fill">
        <Do command={{ type: "game.resume", catch_up: true }}>
          Catch up {caughtUp?.ok && caughtUp.skips ? span(caughtUp.skips) : ""}
        </Do>
        <Do class="primary" command={{ type: "game.resume" }}>
          Resume where it stopped
        </Do>
      </div>
    </Card>
  );
}
