import { useMemo } from "preact/hooks";
import { type Kinds, useClient, useNow } from "../../connection";
import { tr } from "../../i18n";
import { Fit } from "../../widgets";

/** The picture that is up. Game time stops at the end, so after that this page times it. */
export function usePicture(): Kinds["picture"] | undefined {
  const { records, game } = useClient();
  const picture = records.all("picture").pop();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is when the picture came
  const cameAt = useMemo(() => performance.now(), [picture?.id]);
  const now = useNow(500) + (game.status === "ended" ? performance.now() - cameAt : 0);
  const isUp = picture && (picture.file || picture.caption) && now < (picture.until ?? Infinity);
  return isUp ? picture : undefined;
}

export function Picture() {
  const picture = usePicture();
  if (!picture) return null;
  return (
    <figure key={picture.id} class={`picture ${picture.file ? "" : "words-alone"}`}>
      {picture.file && (
        <img src={`/media/${picture.file}`} alt={picture.caption || tr("A picture from the GMs")} />
      )}
      {picture.caption && (
        <Fit class="caption">
          <p class="prose">{picture.caption}</p>
        </Fit>
      )}
    </figure>
  );
}
