import type { Records } from "../../connection";
import { tr, trc } from "../../i18n";
import { labelled } from "../../widgets";
import { AnswerButton, RequestCard } from "../control/RequestCard";
import { type Request, requestsFor } from "../control/requests";

export function callsForAGm(records: Records): Request[] {
  return requestsFor(records.all("call"), ({ id, by, text }) => ({
    forAnyGm: true,
    what: trc("request", "Call"),
    text: text ? labelled(by, text) : by,
    card: (
      <RequestCard title="">
        <div class="row">
          <p class="grow">
            <strong>{tr("{name} calls a GM.", { name: by })}</strong> {text}
          </p>
          <AnswerButton command={{ type: "call.close", call: id }}>{tr("Answered")}</AnswerButton>
        </div>
      </RequestCard>
    ),
  }));
}
