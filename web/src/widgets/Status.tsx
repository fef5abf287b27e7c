import { useEffect, useState } from "preact/hooks";
import { useClient } from "../connection";
import { tr, trn } from "../i18n";
import { Button } from "./buttons";
import { delay } from "./events";
import { Icon } from "./Icon";

const LATE_MS = 2_000;
const READING_MS = 8_000;

/** How a safety call stands that did not go at once. One that did leaves no sign on the phone. */
function useLateCall(): "waiting" | "gone" | undefined {
  const client = useClient();
  const waiting = client.outbox.holdsSafetyCall;
  const [wasLate, setWasLate] = useState(false);
  useEffect(() => delay(waiting ? LATE_MS : READING_MS, () => setWasLate(waiting)), [waiting]);
  if (waiting) return wasLate || !client.online ? "waiting" : undefined;
  return wasLate && client.safetyCallWent ? "gone" : undefined;
}

/** Sending, done, refused or offline. A refusal stays until it is dismissed. */
export function Status() {
  const client = useClient();
  const [shown, setShown] = useState(client.done);
  const { done, online, refusal, outbox } = client;
  useEffect(() => delay(900, () => setShown(done)), [done]);
  const call = useLateCall();

  return (
    <aside class="status" aria-label={tr("Connection")}>
      <div role="status">
        {call === "waiting" ? (
          <p class="offline">
            {tr("Your call has not gone yet. This phone keeps trying. Go to any GM.")}
          </p>
        ) : call === "gone" ? (
          <p class="done">
            <Icon name="tick" /> {tr("Your call has gone to every GM.")}
          </p>
        ) : !online ? (
          <p class="offline">
            {tr("Offline. Reconnecting…")}{" "}
            {outbox.size > 0 &&
              trn(
                "{count} move waiting to be sent.",
                "{count} moves waiting to be sent.",
                outbox.size,
              )}
          </p>
        ) : outbox.size ? (
          <p class="sending">{tr("Sending…")}</p>
        ) : (
          done !== shown && (
            <p class="done">
              <Icon name="tick" /> {tr("Done")}
            </p>
          )
        )}
      </div>
      {refusal && (
        <div class="warning refusal" role="alert">
          <p>{refusal.message}</p>
          <Button onClick={() => client.dismissRefusal()}>{tr("OK")}</Button>
        </div>
      )}
    </aside>
  );
}
