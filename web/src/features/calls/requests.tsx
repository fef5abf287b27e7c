import type { Records } from "../../connection";
import { AnswerButton, RequestCard } from "../control/RequestCard";
import { type Request, requestsFor } from "../control/requests";

export function callsForAGm(records: Records): Request[] {
  return requestsFor(records.all("call"), ({ id, by, text }) => ({
    forAnyGm: true,
    what: "Call",
    text: [by, text].filter(Boolean).join(": "),
    card: (
      <RequestCard title="">
        <div class="row">
          <p class="grow">
            <strong>{by} calls a GM.</strong> {text}
          </p>
          <AnswerButton command={{ type: "call.close", call: id }}>Answered</AnswerButton>
        </div>
      </RequestCard>
    ),
  }));
}
