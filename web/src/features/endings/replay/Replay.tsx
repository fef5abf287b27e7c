import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { Button, delay, listen } from "../../../widgets";
import { GoalWall } from "../goals/GoalWall";
import { currentReplay, type Playback } from "./frames";
import { type ReplayView, ReplayWall } from "./ReplayWall";
import "./wall.css";

const STILL_MS = 4_000;

/** The projector after the end. Its own controls move the replay, until a GM next moves it. */
export function Replay(view: ReplayView) {
  return useClient().game.status === "ended" ? <AfterTheEnd {...view} /> : null;
}

function AfterTheEnd(view: ReplayView) {
  const client = useClient();
  const [replay, goals = []] = [currentReplay(client), client.records.one("ending")?.goals];
  const [place, setPlace] = useState<Playback | undefined>(replay);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fresh view must not restart the replay
  useEffect(() => setPlace(replay), [replay?.nth, goals.length]);
  return (
    <div class={`afterwards ${useUserActivity() ? "user-active" : ""}`}>
      {place ? (
        <ReplayWall {...view} from={place} onMove={setPlace} />
      ) : (
        <>
          {goals.length > 0 && <GoalWall goals={goals} />}
          <div class="wall-controls alone">
            <Button onClick={() => setPlace({ frame: 0, playing: true })}>
              {tr("Replay the game")}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}

/** Whether someone has just used the projector's own mouse or keys. */
function useUserActivity(): boolean {
  const [latest, setLatest] = useState<Event>();
  useEffect(() => listen(document, ["pointermove", "pointerdown", "keydown"], setLatest), []);
  useEffect(() => latest && delay(STILL_MS, () => setLatest(undefined)), [latest]);
  return latest !== undefined;
}
