import type { Kinds } from "../connection/protocol";
import type { Records } from "../connection/records";
import { Options } from "../talk/Options";
import { Deadline, KindOfVote, openVotes, Tally, Turnout } from "../talk/Vote";
import { counted } from "../widgets/words";

type Matter = Kinds["vote"] | Kinds["puzzle"];

/** What the whole room is deciding or solving, which goes before anything else. */
export function beforeTheRoom(records: Records): Matter | undefined {
  return openVotes(records).pop() ?? records.all("puzzle").find(({ status }) => status === "open");
}

export function Floor({ matter }: { matter: Matter }) {
  const isVote = matter.kind === "vote";
  return (
    <div class="stack floor">
      <p class="muted">{isVote ? <KindOfVote vote={matter} /> : "A puzzle for the whole room"}</p>
      <h2>{isVote ? matter.question : matter.name}</h2>
      {matter.text && <p class="prose">{matter.text}</p>}
      {isVote && (
        <Options of={matter} under={(option) => <Tally vote={matter} option={option} />} />
      )}
      <p class="invitation floor-foot">
        <span>
          {isVote ? <Turnout vote={matter} /> : `${counted(matter.tries, "try", "tries")} left`}
          {matter.status === "open" && `. ${isVote ? "Vote" : "Answer"} on your phone.`}
        </span>
        {matter.status === "open" && <Deadline of={matter} />}
      </p>
    </div>
  );
}
