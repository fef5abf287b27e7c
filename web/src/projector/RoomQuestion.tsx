import { type Kinds, type Records, useClient } from "../connection";
import { Options } from "../features/votes/Options";
import { kindOf, openVotes, Tally, turnoutOf, Veto } from "../features/votes/Vote";
import { tr, trn } from "../i18n";
import { Deadline } from "../widgets";

type Question = Kinds["vote"] | Kinds["puzzle"];

/** What the whole room is deciding or solving, which goes before anything else. */
export function roomQuestion(records: Records): Question | undefined {
  return openVotes(records).pop() ?? records.all("puzzle", { status: "open" })[0];
}

export function RoomQuestion({ question }: { question: Question }) {
  const { records } = useClient();
  const isVote = question.kind === "vote";
  const invitation = !isVote
    ? tr("Answer on your phone.")
    : question.voters
      ? tr("Members, vote on your phone.")
      : tr("Vote on your phone.");
  return (
    <div class="stack question">
      <p class="muted">{isVote ? kindOf(records, question) : tr("A puzzle for the whole room")}</p>
      <h2>{isVote ? question.question : question.name}</h2>
      {question.text && <p class="prose">{question.text}</p>}
      {isVote && <Veto vote={question} />}
      {isVote && (
        <Options of={question} under={(option) => <Tally vote={question} option={option} />} />
      )}
      <p class="split baseline invitation question-foot">
        <span>
          {isVote
            ? turnoutOf(records, question)
            : trn("{count} try left", "{count} tries left", question.tries)}
          {question.status === "open" && `. ${invitation}`}
        </span>
        {question.status === "open" && <Deadline of={question} />}
      </p>
    </div>
  );
}
