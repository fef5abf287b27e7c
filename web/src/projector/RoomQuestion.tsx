import type { Kinds, Records } from "../connection";
import { Options } from "../features/votes/Options";
import { KindOfVote, openVotes, Tally, Turnout, Veto } from "../features/votes/Vote";
import { counted, Deadline } from "../widgets";

type Question = Kinds["vote"] | Kinds["puzzle"];

/** What the whole room is deciding or solving, which goes before anything else. */
export function roomQuestion(records: Records): Question | undefined {
  return openVotes(records).pop() ?? records.all("puzzle").find(({ status }) => status === "open");
}

export function RoomQuestion({ question }: { question: Question }) {
  const isVote = question.kind === "vote";
  const invitation = !isVote ? "Answer" : question.voters ? "Members, vote" : "Vote";
  return (
    <div class="stack question">
      <p class="muted">{isVote ? <KindOfVote vote={question} /> : "A puzzle for the whole room"}</p>
      <h2>{isVote ? question.question : question.name}</h2>
      {question.text && <p class="prose">{question.text}</p>}
      {isVote && <Veto vote={question} />}
      {isVote && (
        <Options of={question} under={(option) => <Tally vote={question} option={option} />} />
      )}
      <p class="split baseline invitation question-foot">
        <span>
          {isVote ? <Turnout vote={question} /> : `${counted(question.tries, "try", "tries")} left`}
          {question.status === "open" && `. ${invitation} on your phone.`}
        </span>
        {question.status === "open" && <Deadline of={question} />}
      </p>
    </div>
  );
}
