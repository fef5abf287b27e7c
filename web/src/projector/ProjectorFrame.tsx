import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { Halt } from "../features/calls/Halt";
import { ClockFace } from "../features/clocks/ClockFace";
import { Replay } from "../features/endings/replay/Replay";
import { Picture } from "../features/media/Picture";
import { PhaseClock } from "../features/phases/PhaseClock";
import { useWakeLock } from "../widgets/useWakeLock";
import { EnableSound } from "./EnableSound";
import { Fit } from "./Fit";
import { RoomQuestion, roomQuestion } from "./RoomQuestion";
import type { Moment } from "./useMoments";
import "./projector.css";

interface Props {
  threats: ComponentChildren;
  foot: ComponentChildren;
  moment: Moment | undefined;
  /** Draws the map, if the game has one, with this clock in place of its own. */
  chart?: (clock?: Kinds["clock"]) => ComponentChildren;
  /** Whether the map is what the room should be looking at. */
  charted: boolean;
  children: ComponentChildren;
}

export function ProjectorFrame({ threats, foot, moment, chart, charted, children }: Props) {
  const { game, records } = useClient();
  const ending = records.one("ending");
  const question = roomQuestion(records);
  useWakeLock();
  const onTheMap = chart && charted && !ending && !question;
  return (
    <main class={`screen ${onTheMap ? "charted" : ""} ${question && !ending ? "floored" : ""}`}>
      <h1 class="unseen">{game.title}</h1>
      <div class="screen-head">
        <PhaseClock />
      </div>
      <Fit class="screen-threats">{threats}</Fit>
      <Fit class="screen-stage">
        {ending ? (
          <div class="stack">
            <h2 class="headline">{ending.title}</h2>
            <p class="prose">{ending.text}</p>
            <p class="muted">{ending.epilogue.join(" ")}</p>
          </div>
        ) : question ? (
          <RoomQuestion question={question} />
        ) : game.status === "lobby" ? (
          <div class="stack">
            <h2 class="headline">{game.title}</h2>
            <p class="prose">{game.premise}</p>
            <p class="invitation">Join the Wi-Fi, then scan your card.</p>
          </div>
        ) : (
          children
        )}
      </Fit>
      {onTheMap && <div class="screen-map">{chart()}</div>}
      <Fit class="screen-foot">{foot}</Fit>
      <Replay />
      <Picture />
      <div aria-live="polite">
        {moment && !ending && <Takeover key={moment} moment={moment} chart={chart} />}
      </div>
      <Halt />
      <EnableSound />
    </main>
  );
}

const BEAT_MS = 700;

function Takeover({ moment, chart }: { moment: Moment; chart: Props["chart"] }) {
  // It starts as it was, so that the room sees it move.
  const [clock, setClock] = useState(moment.earlier);
  useEffect(() => {
    const timer = setTimeout(() => setClock(moment.clock), BEAT_MS);
    return () => clearTimeout(timer);
  }, [moment]);
  const map = clock?.front && chart?.(clock);
  return (
    <div class={`takeover ${moment.sound ?? ""} ${map ? "charted" : ""}`} data-clock={clock?.id}>
      {moment.clock && <ClockFace clock={moment.clock} />}
      {map && <div class="screen-map">{map}</div>}
      <Fit class="takeover-words">
        <div class="stack">
          <p class="muted">{moment.kicker}</p>
          <h2 class={moment.title.length < 60 ? "headline" : ""}>{moment.title}</h2>
          {moment.text && <p>{moment.text}</p>}
        </div>
      </Fit>
    </div>
  );
}
