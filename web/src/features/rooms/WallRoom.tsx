/** A room, on its projector. */

import { useClient } from "../../connection";
import { TimeLeft } from "../../widgets";
import { FrontPage, WallHeadline } from "../press/FrontPage";
import { newsIn, type Room } from "./rooms";

const EARLIER = 2;

/** The line under the phase: the room's name, the newest headline and the room's countdown. */
export function RoomLine({ room }: { room?: Room }) {
  return (
    <div class="room-line">
      {room && <strong dir="auto">{room.name}</strong>}
      {room?.shows !== "press" && <WallHeadline />}
      {room?.ends_at && (
        <p class="room-countdown invitation">
          <bdi>{room.countdown}</bdi> <TimeLeft of={{ ends_at: room.ends_at }} />
        </p>
      )}
    </div>
  );
}

/** What a room shows in place of the game. */
export function RoomView({ room }: { room: Room }) {
  const [latest, ...earlier] = newsIn(useClient().records, room);
  if (room.shows === "press") return <FrontPage />;
  if (!latest) return <h2 class="headline">{room.name}</h2>;
  return (
    <div class="stack wall-stage">
      <h2 class="prose" dir="auto">
        {latest.text}
      </h2>
      <ul class="wall-list muted">
        {earlier.slice(0, EARLIER).map(({ id, text }) => (
          <li key={id} dir="auto">
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
