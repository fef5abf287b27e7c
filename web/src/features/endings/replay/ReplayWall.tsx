import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { GameClient } from "../../../connection/client";
import { ClientContext, useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import type { Records } from "../../../connection/records";
import { Fit } from "../../../projector/Fit";
import { Button } from "../../../widgets/buttons";
import { stopwatch } from "../../../widgets/words";
import { ClockFace, MOST_DRAWN } from "../../clocks/ClockFace";
import { MapView } from "../../map/MapView";
import type { Look } from "../../map/SiteMarker";
import { WallPanels } from "../../panels/projector/WallPanels";
import { ownCard, useWriteUp } from "../useWriteUp";
import { type Playback, type ReplayFrames, recordsAt, usePlayback } from "./frames";
import { momentIn, Slider } from "./Slider";

/** What a ruleset's `projector/replay.tsx` draws of the past. */
export interface ReplayView {
  look?(records: Records): (site: Kinds["site"]) => Look;
  /** Goes under the clocks. */
  Standing: ComponentType;
}

const REPLAY_VIEWS = import.meta.glob<ReplayView>("../../../rulesets/*/projector/replay.tsx", {
  eager: true,
  import: "REPLAY_VIEW",
});

interface Props {
  from: Playback;
  /** With nothing, the replay is closed. */
  onMove: (place?: Playback) => void;
}

export function ReplayWall(props: Props) {
  const { answer: recording, error, again } = useWriteUp<ReplayFrames>("/replay", ownCard());
  if (recording) return <Playing recording={recording} {...props} />;
  return (
    <section class="replay waiting-for-it">
      <p role="status">{error ?? "Winding back…"}</p>
      {error && (
        <div class="wall-controls alone">
          <Button onClick={again}>Try again</Button>{" "}
          <Button onClick={() => props.onMove()}>Close the replay</Button>
        </div>
      )}
    </section>
  );
}

function Playing({ recording, from, onMove }: Props & { recording: ReplayFrames }) {
  const client = useClient();
  const place = usePlayback(recording, from);
  const { at = 0, lines = [] } = recording.frames[place.frame] ?? {};
  // Only what is drawn inside reads the past, so nothing that listens for moments hears of it.
  const then: GameClient = useMemo(
    () =>
      Object.create(client, {
        records: { value: recordsAt(recording, place.frame) },
        now: { value: () => at },
      }),
    [client, recording, place.frame, at],
  );
  const { records } = then;
  const view: ReplayView = REPLAY_VIEWS[
    `../../../rulesets/${client.game.ruleset}/projector/replay.tsx`
  ] ?? { Standing: WallPanels };
  const last = recording.frames.length - 1;
  const mapped = records.one("site");
  return (
    <section class={`replay ${mapped ? "" : "mapless"}`} aria-label="The replay">
      <header>
        <h2>{momentIn(records)}</h2>
        <p class="muted time">Replay · {stopwatch(at)}</p>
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
            <view.Standing />
          </div>
        </Fit>
        {mapped && (
          <div class="screen-map">
            <MapView look={view.look?.(records)} shape={0.72} />
          </div>
        )}
      </ClientContext.Provider>
      <Fit class="replay-news">
        <p dir="auto">{records.all("news").pop()?.text}</p>
      </Fit>
      <Fit class="replay-lines">
        <p class="muted">{lines.join(" ")}</p>
      </Fit>
      <span class="progress" aria-hidden="true">
        <span style={{ transform: `scaleX(${place.frame / Math.max(1, last)})` }} />
      </span>
      <div class="wall-controls">
        <Slider
          place={place}
          last={last}
          words={momentIn(records)}
          onSlide={onMove}
          onChoose={onMove}
        >
          <Button onClick={() => onMove()}>Close the replay</Button>
        </Slider>
      </div>
    </section>
  );
}
