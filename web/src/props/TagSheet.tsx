import type { ComponentChildren } from "preact";
import { Sheet } from "../widgets/Sheet";
import { useGlimpse, useScanned } from "./scanned";

export interface Tag {
  /** The id of the crew or the character that wears it. */
  sheet: string;
  key: string;
}

type Draw = (tag: Tag) => ComponentChildren;

/** Opens over a phone that has scanned a tag. The ruleset draws what can be done with it. */
export function TagSheet({ children }: { children: Draw }) {
  const [code, putDown] = useScanned("tag");
  return code ? (
    <Sheet title="You read their tag" onClose={putDown}>
      <Read key={code} code={code} draw={children} />
    </Sheet>
  ) : null;
}

function Read({ code, draw }: { code: string; draw: Draw }) {
  const tag = useGlimpse<Tag>("tag", code);
  if (!tag) return <p class="empty">Taking a closer look…</p>;
  return tag.ok ? draw(tag) : <p class="danger">{tag.error.message}</p>;
}
