import { Button } from "../../widgets";
import type { Answers } from "./Columns";
import type { Reading } from "./protocol";

interface Props {
  questions: Reading["questions"];
  busy: boolean;
  onAnswer: (answers: Answers) => void;
}

export function ColumnQuestions({ questions, busy, onAnswer }: Props) {
  return questions.map(({ text, options }) => (
    <fieldset key={text} class="card calling roster-question">
      <legend class="unseen">{text}</legend>
      <p aria-hidden="true" dir="auto">
        {text}
      </p>
      <div class="row">
        {Object.entries(options).map(([label, answers]) => (
          <Button key={label} off={busy} onClick={() => onAnswer(answers)}>
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  ));
}
