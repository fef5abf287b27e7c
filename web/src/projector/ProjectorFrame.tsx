import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useClient } from "../connection";
import { Halt } from "../features/calls/Halt";
import { ClockFace } from "../features/clocks/ClockFace";
import { WallClocks } from "../features/clocks/WallClocks";
import { Replay } from "../features/endings/replay/Replay";
import { type SiteLook, WallMap } from "../features/map/MapView";
import { Picture } from "../features/media/Picture";
import { PhaseClock } from "../features/phases/PhaseClock";
import { RoomLine, RoomView } from "../features/rooms/WallRoom";
import { tr } from "../i18n";
import { delay, Fit, useWakeLock } from "../widgets";
import { EnableSound } from "./EnableSound";
import { RoomQuestion, roomQuestion } from "./RoomQuestion";
import { type Moment, useMoments, type Watcher } from "./useMoments";
import "./projector.css";

interface Props {
  /** What shares the left column with the clocks. */
  aboveClocks?: ComponentChildren;
  belowClocks?: ComponentChildren;
  /** It defaults to the latest news. */
  foot?: ComponentChildren;
  watcher: Watcher;
  look?: SiteLook;
  /** Whether the map, if the game has one, is what the room should be looking at. */
  showsMap: boolean;
  /** What the replay draws under the clocks, from the records of the past. */
  replay: ComponentChildren;
  children: ComponentChildren;
}

export function ProjectorFrame({ foot, look, ...own }: Props) {
  const { game, records, seat } = useClient();
  const ending = records.one("ending");
  const room = records.get("projector_room", seat);
  const showsGame = !room || room.shows === "game";
  const question = showsGame && roomQuestion(records);
  useWakeLock();
  const moment = useMoments(own.watcher);
  const news = <p class="muted">{records.all("news").pop()?.text}</p>;
  const onTheMap = records.one("site") && own.showsMap && showsGame && !ending && !question;
  return (
    <main
      class={`screen ${onTheMap ? "with-map" : ""} ${question && !ending ? "with-question" : ""}`}
    >
      <h1 class="unseen">{game.title}</h1>
      <div class="screen-head">
        <PhaseClock />
        <RoomLine room={room} />
      </div>
      <Fit class="screen-threats">
        <div class="stack wall-threats">
          {own.aboveClocks}
          <WallClocks />
          {own.belowClocks}
        </div>
      </Fit>
      <Fit class="screen-stage">
        {ending ? (
          <div class="stack">
            <h2 class="headline">{ending.title}</h2>
            <p class="prose">{ending.text}</p>
            <p class="muted epilogue">
              {ending.epilogue.map((line, index) => (
                <span key={index}>{line} </span>
              ))}
            </p>
          </div>
        ) : !showsGame ? (
          <RoomView room={room} />
        ) : question ? (
          <RoomQuestion question={question} />
        ) : game.status === "lobby" ? (
          <div class="stack">
            <h2 class="headline">{game.title}</h2>
            <p class="prose">{game.premise}</p>
            <p class="invitation">{tr("Join the Wi-Fi, then scan your card.")}</p>
          </div>
        ) : (
          <div class="stack wall-stage">{own.children}</div>
        )}
      </Fit>
      {onTheMap && <WallMap look={look} />}
      <Fit class="screen-foot">{foot ?? news}</Fit>
      <Replay look={look} standing={own.replay} />
      <Picture />
      <div aria-live="polite">
        {moment && !ending && <Takeover key={moment} moment={moment} look={look} />}
      </div>
      <Halt />
      <EnableSound />
    </main>
  );
}

const TICK_DELAY_MS = 700;

function Takeover({ moment, look }: { moment: Moment; look?: SiteLook }) {
  // The clock is first drawn as it was, so that the room sees it move.
  const [clock, setClock] = useState(moment.earlier);
  useEffect(() => delay(TICK_DELAY_MS, () => setClock(moment.clock)), [moment]);
  const map = useClient().records.one("site") && clock?.front;
  if (moment.drawing) return <div class="takeover">{moment.drawing.body}</div>;
  return (
    <div class={`takeover ${moment.sound ?? ""} ${map ? "with-map" : ""}`} data-clock={clock?.id}>
      {moment.clock && <ClockFace clock={moment.clock} />}
      {map && <WallMap look={look} clock={clock} />}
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
