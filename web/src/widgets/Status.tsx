import { useEffect, useState } from "preact/hooks";
import { useLink } from "../connection/hooks";
import { Button } from "./Do";
import { Icon } from "./Icon";
import { counted } from "./words";

/** Sending, done, refused or offline. A refusal stays until it is dismissed. */
export function Status() {
  const link = useLink();
  const [shown, setShown] = useState(link.done);
  const { done, online, refusal, outbox } = link;
  useEffect(() => {
    const timer = setTimeout(() => setShown(done), 900);
    return () => clearTimeout(timer);
  }, [done]);

  return (
    <aside class="status" aria-label="Connection">
      <div role="status">
        {!online ? (
          <p class="offline">
            Offline. Reconnecting…
            {outbox.size > 0 && ` ${counted(outbox.size, "move")} waiting to be sent.`}
          </p>
        ) : outbox.size ? (
          <p class="sending">Sending…</p>
        ) : (
          done !== shown && (
            <p class="done">
              <Icon name="tick" /> Done
            </p>
          )
        )}
      </div>
      {refusal && (
        <div class="refusal" role="alert">
          <p>{refusal.message}</p>
          <Button onClick={() => link.dismissRefusal()}>OK</Button>
        </div>
      )}
    </aside>
  );
}
