/** What can want a GM in any game. */

import { useLink } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { Card } from "../widgets/Card";
import { Do } from "../widgets/Do";
import { Flag } from "../widgets/Emblem";
import { TimeSince } from "../widgets/Time";

export function CallCard({ call }: { call: Kinds["call"] }) {
  return (
    <Card
      tone="calling"
      kicker={<Flag of={useLink().records.get("faction", call.faction)} />}
      aside={<Age at={call.at} />}
    >
      <div class="row">
        <p class="grow">
          <strong>{call.by} calls a GM.</strong> {call.text}
        </p>
        <Do command={{ type: "call.close", call: call.id }}>Answered</Do>
      </div>
    </Card>
  );
}

export function OutageCard() {
  return (
    <Card tone="danger" title="The server was away, so the game paused itself">
      <p class="muted">
        Resume where it stopped, or catch up if the room played on: the lost time then counts, and
        every phase and project that was due ends.
      </p>
      <div class="row fill">
        <Do command={{ type: "game.resume", catch_up: true }}>Catch up</Do>
        <Do class="primary" command={{ type: "game.resume" }}>
          Resume where it stopped
        </Do>
      </div>
    </Card>
  );
}

export function Age({ at }: { at: number }) {
  return (
    <span class="muted small">
      waiting <TimeSince at={at} />
    </span>
  );
}
