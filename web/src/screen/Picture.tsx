import { useLink, useNow } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { Fit } from "./Fit";

type Cue = Kinds["picture"];

export function isShowing(cue: Cue | undefined, now: number): cue is Cue {
  return Boolean(cue && (cue.file || cue.caption) && (cue.until === null || now < cue.until));
}

export function Picture() {
  const cue = useLink().records.all("picture").pop();
  if (!isShowing(cue, useNow(500))) return null;
  return (
    <figure key={cue.id} class={`picture ${cue.file ? "" : "words-alone"}`}>
      {cue.file && <img src={`/media/${cue.file}`} alt={cue.caption || "A picture from the GMs"} />}
      {cue.caption && (
        <Fit class="caption">
          <p class="prose">{cue.caption}</p>
        </Fit>
      )}
    </figure>
  );
}
