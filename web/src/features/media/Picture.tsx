import { useMemo } from "preact/hooks";
import { type Kinds, useClient, useNow } from "../../connection";
import { tr } from "../../i18n";
import { Fit } from "../../widgets";

type Cue = Kinds["picture"];

/** The picture that is up. Game time stops at the end, so after that this page times it. */
export function usePicture(): Cue | undefined {
  const { records, game } = useClient();
  const cue = records.all("picture").pop();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is when the cue came
  const cameAt = useMemo(() => performance.now(), [cue?.id]);
  const now = useNow(500) + (game.status === "ended" ? performance.now() - cameAt : 0);
  return cue && (cue.file || cue.caption) && now < (cue.until ?? Infinity) ? cue : undefined;
}

export function Picture() {
  const cue = usePicture();
  if (!cue) return null;
  return (
    <figure key={cue.id} class={`picture ${cue.file ? "" : "words-alone"}`}>
      {cue.file && (
        <img src={`/media/${cue.file}`} alt={cue.caption || tr("A picture from the GMs")} />
      )}
      {cue.caption && (
        <Fit class="caption">
          <p class="prose">{cue.caption}</p>
        </Fit>
      )}
    </figure>
  );
}
