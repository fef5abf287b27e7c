import type { Kinds } from "../../connection";
import { tr, trc } from "../../i18n";
import { CommandButton } from "../../widgets";

export function PlayButton({ scene: { id, name, played } }: { scene: Kinds["scene"] }) {
  return (
    <CommandButton
      class={played ? "plain small" : "small"}
      about={name}
      command={{ type: "scene.play", scene: id, again: played > 0 }}
    >
      {played ? tr("Again") : trc("music or scene", "Play")}
    </CommandButton>
  );
}
