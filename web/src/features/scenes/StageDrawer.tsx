import { type Kinds, useClient } from "../../connection";
import { ListOpener } from "../../console/ListOpener";
import { rich, tr } from "../../i18n";
import { ListSection, TimeLeft } from "../../widgets";
import { MediaControls } from "../media/MediaControls";
import { Props } from "../props/Props";
import { Puzzles, PuzzlesUnderWay } from "../puzzles/Puzzles";
import { Rooms } from "../rooms/RoomControls";
import { PlayButton } from "./PlayButton";

/** All that a GM stages: scenes, the projector's pictures and music, rooms, puzzles and props. */
export function StageDrawer() {
  const scenes = useClient().records.all("scene");
  return (
    <>
      <MediaControls />
      <Rooms />
      <PuzzlesUnderWay />
      <ListSection title={tr("Scenes")}>
        {scenes.map((scene) => (
          <Scene key={scene.id} scene={scene} />
        ))}
      </ListSection>
      <Puzzles />
      <Props />
    </>
  );
}

function Scene({ scene }: { scene: Kinds["scene"] }) {
  const { records } = useClient();
  const { id, name, played } = scene;
  const timer = records.get("scene_timer", id);
  const missing = scene.wants.filter(
    (each) => records.get("upload", each.name)?.medium !== each.medium,
  );
  const note =
    timer && timer.held_at === null
      ? rich("By itself in {time}", { time: <TimeLeft of={timer} /> })
      : played && !scene.repeat
        ? tr("Played")
        : (!timer && scene.when) || tr("When you choose");
  return (
    <li>
      <ListOpener title={name} note={note}>
        {scene.note && <p class="prose ruled">{scene.note}</p>}
        <ol class="list">
          {scene.words.map((words, index) => (
            <li key={index}>{words}</li>
          ))}
        </ol>
        {missing.length > 0 && (
          <p class="muted small">
            {tr("It plays without these, which nobody has uploaded: {names}.", {
              names: missing.map((each) => each.name).join(", "),
            })}
          </p>
        )}
      </ListOpener>
      <PlayButton scene={scene} />
    </li>
  );
}
