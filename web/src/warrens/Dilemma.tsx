import type { ComponentChildren } from "preact";
import type { Kinds } from "../connection/protocol";
import { Chips } from "./marks";

interface Props {
  dilemma: Kinds["dilemma"];
  under?: (option: number) => ComponentChildren;
}

export function Options({ dilemma, under }: Props) {
  return (
    <ol class="options">
      {dilemma.options.map((option, index) => (
        <li key={option.label} class={`option ${index === dilemma.chosen ? "chosen" : ""}`}>
          <strong>
            {option.label}
            {index === dilemma.chosen && " (chosen)"}
          </strong>
          <span class="muted small">{option.text}</span>
          <span class="chips">
            <Chips words={option.results} />
          </span>
          {under?.(index)}
        </li>
      ))}
    </ol>
  );
}
