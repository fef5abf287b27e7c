import { useState } from "preact/hooks";
import { ask } from "../connection/http";
import { Button } from "../widgets/buttons";
import { Card } from "../widgets/Card";
import { Opener } from "../widgets/Dialog";
import { counted, timeOfDay } from "../widgets/words";
import { TargetForm } from "./TargetForm";
import { type Happening, type Target, wordsFor } from "./target";
import { useAnswer } from "./useAnswer";
import { Warnings } from "./Warnings";

const REFRESH_MS = 1_500;
const MOST_NAMED = 3;

export function Targets({ game }: { game: string }) {
  const path = `/games/${game}/targets`;
  const { answer, refresh } = useAnswer<{ targets: Target[]; happenings: Happening[] }>(
    path,
    REFRESH_MS,
  );
  if (!answer) return null;
  const shared = { path, happenings: answer.happenings };
  return (
    <section class="stack">
      <h2>Lights and sound</h2>
      <p class="muted">
        Tell a lighting desk, or any other program, when something happens that the whole room can
        see. Only you can set these.
      </p>
      {answer.targets.length ? (
        <div class="tiles targets">
          {answer.targets.map((target) => (
            <OneTarget key={target.id} {...shared} target={target} onChange={refresh} />
          ))}
        </div>
      ) : (
        <p class="empty">No cues are sent anywhere.</p>
      )}
      <div class="row">
        <Opener wide title="Add a target" button="Add a target…">
          {(close) => <TargetForm {...shared} onDone={() => refresh().then(close)} />}
        </Opener>
      </div>
    </section>
  );
}

interface Props {
  path: string;
  target: Target;
  happenings: Happening[];
  onChange: () => Promise<void>;
}

function OneTarget({ path, target, happenings, onChange }: Props) {
  const [error, setError] = useState("");
  const order = async (method: string, tail = "") => {
    const reply = await ask(`${path}/${target.id}${tail}`, { method });
    setError(reply.ok ? "" : reply.error.message);
    await onChange();
  };
  const { result, waiting, name } = target;
  const chosen = target.happenings.map((each) => wordsFor(each, happenings));
  const more = chosen.length - MOST_NAMED;
  return (
    <Card
      kicker={placeOf(target)}
      aside={waiting > 0 && <span class="chip lamp">{counted(waiting, "cue")} on the way</span>}
      title={name}
      tone={result?.ok === false ? "danger" : undefined}
    >
      <p class="muted small grow">
        {[...chosen.slice(0, MOST_NAMED), ...(more > 0 ? [`and ${more} more`] : [])].join(" · ")}
      </p>
      <div role="status">
        <p class={result ? (result.ok ? "good" : "danger") : "muted"}>
          {result?.words ?? "Nothing has been sent yet."}
        </p>
        {result && (
          <p class="muted small">
            {wordsFor(result.happening, happenings)}, at {timeOfDay(result.wall)}
          </p>
        )}
      </div>
      <Warnings of={[error]} />
      <div class="row">
        <Button class="small" label={`Send a test: ${name}`} onClick={() => order("POST", "/test")}>
          Send a test
        </Button>
        <Opener wide class="plain small" title={name} label={`Change ${name}`} button="Change…">
          {(close) => (
            <TargetForm
              path={path}
              target={target}
              happenings={happenings}
              onDone={() => onChange().then(close)}
            />
          )}
        </Opener>
        <Opener
          class="plain small"
          title={`Remove “${name}”?`}
          label={`Remove ${name}`}
          button="Remove…"
        >
          {(close) => (
            <>
              <p>It gets no more cues, not even those that are waiting.</p>
              <Button class="grave" onClick={() => order("DELETE").then(close)}>
                Remove it
              </Button>
            </>
          )}
        </Opener>
      </div>
    </Card>
  );
}

/** Without a URL's path, which may hold a secret, on a page that may be on the projector. */
function placeOf(target: Target): string {
  return target.type === "osc"
    ? `OSC to ${target.host}, port ${target.port}`
    : `Webhook to ${target.url.split(/[/?#]/)[2]}`;
}
