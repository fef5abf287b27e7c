import type { ComponentChildren } from "preact";
import type { Kinds, Records } from "../../connection";
import { tr } from "../../i18n";
import { MainButton, RequestCard } from "./RequestCard";
import { type Request, requestsFor } from "./requests";

type Prompt = Kinds["prompt"];

/** `answers` draws the moves that a GM may want for a prompt. */
export function prompts(records: Records, answers?: (to: Prompt) => ComponentChildren): Request[] {
  return requestsFor(records.all("prompt"), (prompt) => ({
    what: tr("Story"),
    text: prompt.title,
    card: (
      <RequestCard>
        <p class="muted">{prompt.text}</p>
        <div class="row ruling-foot">
          {answers?.(prompt)}
          <MainButton command={{ type: "prompt.close", prompt: prompt.id }}>
            {tr("Seen to")}
          </MainButton>
        </div>
      </RequestCard>
    ),
  }));
}
