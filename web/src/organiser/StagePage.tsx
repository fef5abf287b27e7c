import { Uploads } from "../features/media/Uploads";
import type { PageProps } from "./page";
import { Targets } from "./Targets";

export function StagePage({ game, refresh }: PageProps) {
  return (
    <>
      <section class="stack">
        <h2>Pictures and music</h2>
        <p class="muted">
          All are optional. Scenes and the map ask for them by name. GMs can also add them from the
          console.
        </p>
        <Uploads
          uploads={game.uploads}
          wanted={game.wanted}
          as={{ game: game.id }}
          onChange={refresh}
        />
      </section>
      <Targets game={game.id} />
    </>
  );
}
