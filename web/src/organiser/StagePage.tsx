import { Uploads } from "../features/media/Uploads";
import { tr } from "../i18n";
import { Targets } from "./cues/Targets";
import { useGamePage } from "./game";
import { PageSection } from "./widgets";

export function StagePage() {
  const { game, refresh } = useGamePage();
  return (
    <>
      <PageSection title={tr("Pictures and music")}>
        <p class="muted">
          {tr(
            "All are optional. Scenes and the map ask for them by name. GMs can also add them from the console.",
          )}
        </p>
        <Uploads
          uploads={game.uploads}
          wanted={game.wanted}
          as={{ game: game.id }}
          onChange={refresh}
        />
      </PageSection>
      <Targets game={game.id} />
    </>
  );
}
