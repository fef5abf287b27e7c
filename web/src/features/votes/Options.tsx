import type { ComponentChildren } from "preact";
import type { Option } from "../../connection";
import { tr } from "../../i18n";
import { ChipRow } from "../../widgets";
import "./votes.css";

interface Props {
  of: { options: Option[]; chosen: number | null };
  under?: (option: number) => ComponentChildren;
}

export function Options({ of: { options, chosen }, under }: Props) {
  return (
    <ol class="options">
      {options.map((option, index) => (
        <li key={index} class={`option ruled ${index === chosen ? "chosen" : ""}`}>
          <strong>
            {option.label}
            {index === chosen && ` ${tr("(chosen)")}`}
          </strong>
          {option.text && <span class="muted small">{option.text}</span>}
          <ChipRow words={option.results} />
          {under?.(index)}
        </li>
      ))}
    </ol>
  );
}
