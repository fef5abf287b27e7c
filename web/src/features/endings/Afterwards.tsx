import { useEffect, useMemo, useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { Button, Card, CommandButton, delay, Flag, LinkButton, Opener } from "../../widgets";
import { sideOf } from "./goals/GoalCard";
import {
  currentReplay,
  type Playback,
  recordsAt,
  usePlayback,
  useReplayFrames,
} from "./replay/frames";
import type { ReplayFrames } from "./replay/protocol";
import { momentIn, Slider } from "./replay/Slider";

type Replay = Kinds["replay"];

/** The GM's controls after the end: the secret goals, the replay and the debrief. */
export function Afterwards() {
  const client = useClient();
  const [ending, replay] = [client.records.one("ending"), currentReplay(client)];
  if (!ending) return null;
  return (
    <>
      <Goals ending={ending} />
      <Card kicker={tr("The replay")}>
        {replay ? (
          <Fetched replay={replay} />
        ) : (
          <div class="row">
            <p class="grow muted">
              {tr("The clocks, the map and the news, as the room saw them.")}
            </p>
            <CommandButton command={{ type: "replay.show" }}>
              {tr("Replay on the projector")}
            </CommandButton>
          </div>
        )}
      </Card>
      <Card kicker={tr("The debrief")}>
        <p class="muted">
          {ending.shared
            ? tr("Players can read it on their phones, and keep it as a PDF.")
            : tr("It tells what every faction had and did, so reveal any secret goals first.")}
        </p>
        <div class="row">
          <CommandButton command={{ type: "debrief.share", shared: !ending.shared }}>
            {ending.shared ? tr("Close it to players") : tr("Open it to players")}
          </CommandButton>
          <LinkButton href={`/seat/${client.card}/debrief`}>{tr("Read the debrief")}</LinkButton>
        </div>
      </Card>
    </>
  );
}

function Goals({ ending }: { ending: Kinds["ending"] }) {
  const { records } = useClient();
  const personal = new Set(
    records.all("part").flatMap(({ id, goal }) => {
      const seat = goal ? records.get("seat", id) : undefined;
      return seat?.banner ?? seat?.faction ?? [];
    }),
  );
  const sides = new Set(records.all("faction").map(({ id, banner }) => banner ?? id));
  const briefs = [...sides]
    .flatMap((id) => records.get("brief", id) ?? [])
    .filter(({ id, secret_goal }) => secret_goal || personal.has(id));
  const revealed = (id: string) => ending.goals.find((goal) => goal.faction === id);
  if (!briefs.length) return null;
  return (
    <Card kicker={tr("Secret goals: ask each faction how it fared")}>
      <ul class="stack">
        {briefs.map(({ id: faction, secret_goal }) => {
          const [side, goal] = [sideOf(records, faction), revealed(faction)];
          return (
            <li key={faction} class="row">
              <p class="grow">
                <strong>
                  <Flag of={side} />
                </strong>
                <br />
                {secret_goal || tr("Only its characters have goals.")}
              </p>
              {goal ? (
                [true, false].map((met) => (
                  <CommandButton
                    key={met}
                    command={{ type: "goal.judge", faction, met }}
                    about={side?.name}
                    pressed={goal.met === met}
                  >
                    {met ? trc("goal", "Met") : trc("goal", "Missed")}
                  </CommandButton>
                ))
              ) : (
                <CommandButton command={{ type: "goal.reveal", faction }} about={side?.name}>
                  {trc("verb", "Reveal")}
                </CommandButton>
              )}
            </li>
          );
        })}
      </ul>
      {briefs.some(({ id }) => !revealed(id)) && (
        <p>
          <Opener title={tr("Reveal every goal")}>
            <p>
              {tr("Every faction’s goal goes on the projector, and its characters’ on the phones.")}
            </p>
            <CommandButton closes class="primary" command={{ type: "goal.reveal" }}>
              {tr("Reveal them all")}
            </CommandButton>
          </Opener>
        </p>
      )}
    </Card>
  );
}

function Fetched({ replay }: { replay: Replay }) {
  const { recording, error, refresh } = useReplayFrames();
  if (recording) return <ReplayControls recording={recording} replay={replay} />;
  return (
    <div class="row">
      <p class="grow muted" role="status">
        {error || tr("Winding back…")}
      </p>
      {error && <Button onClick={refresh}>{tr("Try again")}</Button>}
      <CommandButton command={{ type: "replay.stop" }}>{tr("Close the replay")}</CommandButton>
    </div>
  );
}

/** Delays the command, since a held arrow key would make many log entries a second. */
const SETTLE_MS = 200;

function ReplayControls({ recording, replay }: { recording: ReplayFrames; replay: Replay }) {
  const client = useClient();
  const [own, setOwn] = useState<{ place: Playback; chosen?: true }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fresh view must not restart the replay
  const ordered = useMemo(() => replay, [replay.nth]);
  const place = usePlayback(recording, own?.place ?? ordered);
  useEffect(() => {
    if (!own?.chosen) return;
    return delay(SETTLE_MS, async () => {
      await client.send({ type: "replay.show", ...own.place });
      setOwn((latest) => (latest === own ? undefined : latest));
    });
  }, [client, own]);
  const words = momentIn(recordsAt(recording, place.frame));
  return (
    <>
      <p>{words}</p>
      <Slider
        place={place}
        last={recording.frames.length - 1}
        words={words}
        onSlide={(place) => setOwn({ place })}
        onChoose={(place) => setOwn({ place, chosen: true })}
      >
        <CommandButton command={{ type: "replay.stop" }}>{tr("Close the replay")}</CommandButton>
      </Slider>
    </>
  );
}
