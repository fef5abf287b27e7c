import { fetchJson, useFetch } from "../../connection";
import { tr, trn } from "../../i18n";
import { Button, Card, dotted, Opener, timeOfDay } from "../../widgets";
import { RequestForm, useMutation } from "../forms";
import type { HappeningName } from "../protocol";
import { PageSection, Warnings } from "../widgets";
import { type Target, TargetForm, type TargetsProps, wordsFor } from "./TargetForm";

const MOST_NAMED = 3;

type TargetList = { targets: Target[]; happenings: HappeningName[] };

export function Targets({ game }: { game: string }) {
  const path = `/games/${game}/targets`;
  const { data, refresh } = useFetch<TargetList>(path, { pollMs: 1_500 });
  if (!data) return null;
  const shared = { path, happenings: data.happenings, refresh };
  return (
    <PageSection title={tr("Lights and sound")}>
      <p class="muted">
        {tr(
          "Tell a lighting desk, or any other program, when something happens that the whole room can see. Only you can set these.",
        )}
      </p>
      {data.targets.length ? (
        <div class="tiles targets">
          {data.targets.map((target) => (
            <TargetCard key={target.id} {...shared} target={target} />
          ))}
        </div>
      ) : (
        <p class="empty">{tr("No cues are sent anywhere.")}</p>
      )}
      <div class="row">
        <Opener wide title={tr("Add a target")} button={tr("Add a target…")}>
          <TargetForm {...shared} />
        </Opener>
      </div>
    </PageSection>
  );
}

function TargetCard(props: TargetsProps & { target: Target }) {
  const { path, target, happenings, refresh } = props;
  const { run, error } = useMutation();
  const test = () => run(fetchJson(`${path}/${target.id}/test`, { method: "POST" }), refresh);
  const remove = () => fetchJson(`${path}/${target.id}`, { method: "DELETE" });
  const { result, waiting, name } = target;
  const chosen = target.happenings.map((each) => wordsFor(each, happenings));
  const more = chosen.length - MOST_NAMED;
  const andMore = trn("and {count} more", "and {count} more", more);
  return (
    <Card
      kicker={placeOf(target)}
      aside={
        waiting > 0 && (
          <span class="chip lamp">
            {trn("{count} cue on the way", "{count} cues on the way", waiting)}
          </span>
        )
      }
      title={name}
      tone={result?.ok === false ? "danger" : undefined}
    >
      <p class="muted small grow">{dotted(...chosen.slice(0, MOST_NAMED), more > 0 && andMore)}</p>
      <div role="status">
        <p class={result ? (result.ok ? "good" : "danger") : "muted"}>
          {result?.words ?? tr("Nothing has been sent yet.")}
        </p>
        {result && (
          <p class="muted small">
            {tr("{happening}, at {time}", {
              happening: wordsFor(result.happening, happenings),
              time: timeOfDay(result.wall),
            })}
          </p>
        )}
      </div>
      <Warnings of={[error]} />
      <div class="row">
        <Button class="small" about={name} onClick={test}>
          {tr("Send a test")}
        </Button>
        <Opener wide class="plain small" title={name} verb={tr("Change…")}>
          <TargetForm {...props} />
        </Opener>
        <Opener
          class="plain small"
          title={tr("Remove “{name}”?", { name })}
          about={name}
          verb={tr("Remove…")}
        >
          <RequestForm look="grave" submit={tr("Remove it")} send={remove} refresh={refresh}>
            <p>{tr("It gets no more cues, not even those that are waiting.")}</p>
          </RequestForm>
        </Opener>
      </div>
    </Card>
  );
}

/** It leaves out a URL's path, which may hold a secret, since this page may be on the projector. */
function placeOf(target: Target): string {
  return target.type === "osc"
    ? tr("OSC to {host}, port {port}", { host: target.host, port: String(target.port) })
    : tr("Webhook to {host}", { host: target.url.split(/[/?#]/)[2] ?? "" });
}
