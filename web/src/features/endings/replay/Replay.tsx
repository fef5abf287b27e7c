import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { Button } from "../../../widgets/buttons";
import { GoalWall } from "../goals/GoalWall";
import { orderedReplay, type Playback } from "./frames";
import { ReplayWall } from "./ReplayWall";
import "./wall.css";

const STILL_MS = 4_000;

/** The projector after the end. Whoever sits at it can work the replay, until a GM next does. */
export function Replay() {
  return useClient().game.status === "ended" ? <AfterTheEnd /> : null;
}

function AfterTheEnd() {
  const client = useClient();
  const [replay, goals = []] = [orderedReplay(client), client.records.one("ending")?.goals];
  const [place, setPlace] = useState<Playback | undefined>(replay);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fresh view is no new order
  useEffect(() => setPlace(replay), [replay?.nth, goals.length]);
  return (
    <div class={`afterwards ${useUserActivity() ? "stirring" : ""}`}>
      {place ? (
        <ReplayWall from={place} onMove={setPlace} />
      ) : (
        <>
          {goals.length > 0 && <GoalWall goals={goals} />}
          <div class="wall-controls alone">
            <Button onClick={() => setPlace({ frame: 0, playing: true })}>Replay the game</Button>
          </div>
        </>
      )}
    </div>
  );
}

/** Whether someone is at the projector's own mouse or keys. */
function useUserActivity(): boolean {
  const [stirring, setStirring] = useState(false);
  useEffect(() => {
    let timer = 0;
    const stir = () => {
      setStirring(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setStirring(false), STILL_MS);
    };
    const signs = ["pointermove", "pointerdown", "keydown"];
    for (const sign of signs) document.addEventListener(sign, stir);
    return () => {
      clearTimeout(timer);
      for (const sign of signs) document.removeEventListener(sign, stir);
    };
  }, []);
  return stirring;
}
