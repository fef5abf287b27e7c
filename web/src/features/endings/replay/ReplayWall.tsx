import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ClientContext, type GameClient, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Button, Fit, ProgressBar, stopwatch } from "../../../widgets";
import { ClockFace, MOST_DRAWN } from "../../clocks/ClockFace";
import { type SiteLook, WallMap } from "../../map/MapView";
import { type Playback, recordsAt, usePlayback, useReplayFrames } from "./frames";
import type { ReplayFrames } from "./protocol";
import { momentIn, Slider } from "./Slider";

/** What a game draws of the past. */
export interface ReplayView {
  look?: SiteLook;
  /** Goes under the clocks. */
  standing: ComponentChildren;
}

interface Props extends ReplayView {
  from: Playback;
  /** Called with no argument to close the replay. */
  onMove: (place?: Playback) => void;
}

export function ReplayWall(props: Props) {
  const { recording, error, refresh } = useReplayFrames();
  if (recording) return <Playing recording={recording} {...props} />;
  return (
    <section class="replay loading">
      <p role="status">{error || tr("Winding back…")}</p>
      {error && (
        <div class="wall-controls alone">
          <Button onClick={refresh}>{tr("Try again")}</Button>{" "}
          <Button onClick={() => props.onMove()}>{tr("Close the replay")}</Button>
        </div>
      )}
    </section>
  );
}

function Playing({ recording, from, onMove, look, standing }: Props & { recording: ReplayFrames }) {
  const client = useClient();
  const place = usePlayback(recording, from);
  const { at = 0, lines = [] } = recording.frames[place.frame] ?? {};
  // A client with the past's records. Only what is drawn here uses it, so it sets off no moments.
  const then: GameClient = useMemo(
    () =>
      Object.create(client, {
        records: { value: recordsAt(recording, place.frame) },
        now: { value: () => at },
      }),
    [client, recording, place.frame, at],
  );
  const { records } = then;
  const last = recording.frames.length - 1;
  const mapped = records.one("site");
  return (
    <section class={`replay ${mapped ? "" : "mapless"}`} aria-label={tr("The replay")}>
      <header class="split baseline">
        <h2>{momentIn(records)}</h2>
        <p class="muted time">
          {tr("Replay")} · {stopwatch(at)}
        </p>
      </header>
      <ClientContext.Provider value={then}>
        <Fit class="replay-standing">
          <div class="stack">
            <ul class="replay-clocks">
              {records.all("clock").map((clock) => (
                <li key={clock.id} data-clock={clock.id}>
                  <ClockFace clock={clock} />
                  <h3>
                    {clock.name}{" "}
                    {clock.segments > MOST_DRAWN && `${clock.filled}/${clock.segments}`}
                  </h3>
                </li>
              ))}
            </ul>
            {standing}
          </div>
        </Fit>
        {mapped && <WallMap look={look} />}
      </ClientContext.Provider>
      <Fit class="replay-news">
        <p dir="auto">{records.all("news").pop()?.text}</p>
      </Fit>
      <Fit class="replay-lines">
        <p class="muted">{lines.join(" ")}</p>
      </Fit>
      <ProgressBar done={place.frame / Math.max(1, last)} />
      <div class="wall-controls">
        <Slider
          place={place}
          last={last}
          words={momentIn(records)}
          onSlide={onMove}
          onChoose={onMove}
        >
          <Button onClick={() => onMove()}>{tr("Close the replay")}</Button>
        </Slider>
      </div>
    </section>
  );
}
