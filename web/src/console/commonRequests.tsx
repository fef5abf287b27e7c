/** What can want a GM in any game. */

import { useClient } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import type { Records } from "../connection/records";
import type { Request, Slot } from "../features/control/requests";
import { WalkInCard } from "../features/seats/Teammates";
import { TieCard } from "../features/votes/VotesUnderWay";
import { CommandButton } from "../widgets/buttons";
import { Card } from "../widgets/Card";
import { Flag } from "../widgets/Emblem";

export function commonRequests(records: Records): Request[] {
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
      kicker={<Flag of={useClient().records.get("faction", call.faction)} />}
      aside={slot.aside}
    >
      <div class="row">
        <p class="grow">
          <strong>{call.by} calls a GM.</strong> {call.text}
        </p>
        <CommandButton off={slot.main.off} command={{ type: "call.close", call: call.id }}>
          Answered
        </CommandButton>
      </div>
    </Card>
  );
}
