import { Debrief } from "../features/endings/debrief/Debrief";
import { Downloads, whoMayRead } from "../features/endings/debrief/Downloads";
import { useGamePage } from "./game";

export function DebriefPage() {
  const { game, paper } = useGamePage();
  return (
    <Debrief
      key={game.status === "ended"}
      path={`/games/${game.id}/debrief`}
      head={({ shared }) => (
        <>
          <p class="muted">{whoMayRead(shared)}</p>
          <Downloads under={`/games/${game.id}`} query={{ paper }} />
        </>
      )}
    />
  );
}
