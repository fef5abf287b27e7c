import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { LinkContext, useLink } from "../connection/hooks";
import type { Link } from "../connection/link";
import type { Kinds } from "../connection/protocol";
import type { Records } from "../connection/records";
import { Chart } from "../map/Chart";
import type { Look } from "../map/Place";
import { Fit } from "../screen/Fit";
import { ClockFace, MOST_DRAWN } from "../widgets/ClockFace";
import { Button } from "../widgets/Do";
import { stopwatch } from "../widgets/words";
import { type Place, type Reel, recordsAt, usePlace } from "./reel";
import { momentIn, Slider } from "./Slider";
import { ownCard, useWriteUp } from "./useWriteUp";

/** What a ruleset's `screen/replay.tsx` draws of the past. */
export interface Scenery {
  look?(records: Records): (site: Kinds["site"]) => Look;
  /** Goes under the clocks. */
  Standing: ComponentType;
}

const SCENERIES = import.meta.glob<Scenery>("../*/screen/replay.tsx", {
  eager: true,
  import: "SCENERY",
});

interface Props {
  from: Place;
  /** With nothing, the replay is closed. */
  onMove: (place?: Place) => void;
}

export function ReplayWall(props: Props) {
  const { answer: reel, trouble, again } = useWriteUp<Reel>("/replay", ownCard());
  if (reel) return <Playing reel={reel} {...props} />;
  return (
    <section class="replay waiting-for-it">
      <p role="status">{trouble ?? "Winding back…"}</p>
      {trouble && (
        <div class="wall-controls alone">
          <Button onClick={again}>Try again</Button>{" "}
          <Button onClick={() => props.onMove()}>Close the replay</Button>
        </div>
      )}
    </section>
  );
}

function Playing({ reel, from, onMove }: Props & { reel: Reel }) {
  const link = useLink();
  const place = usePlace(reel, from);
  const { at = 0, lines = [] } = reel.frames[place.frame] ?? {};
  // Only what is drawn inside reads the past, so nothing that listens for moments hears of it.
  const then: Link = useMemo(
    () =>
      Object.create(link, {
        records: { value: recordsAt(reel, place.frame) },
        now: { value: () => at },
      }),
    [link, reel, place.frame, at],
  );
  const { records } = then;
  const sceneryIn = (folder: string) => SCENERIES[`../${folder}/screen/replay.tsx`];
  const scenery = sceneryIn(link.game.ruleset) ?? sceneryIn("plain");
  const last = reel.frames.length - 1;
  const mapped = records.one("site");
  return (
    <section class={`replay ${mapped ? "" : "mapless"}`} aria-label="The replay">
      <header>
        <h2>{momentIn(records)}</h2>
        <p class="muted time">Replay · {stopwatch(at)}</p>
      </header>
      <LinkContext.Provider value={then}>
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
            {scenery && <scenery.Standing />}
          </div>
        </Fit>
        {mapped && (
          <div class="screen-map">
            <Chart look={scenery?.look?.(records)} shape={0.72} />
          </div>
        )}
      </LinkContext.Provider>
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
