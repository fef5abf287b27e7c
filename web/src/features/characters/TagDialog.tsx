import type { ComponentChildren } from "preact";
import { tr } from "../../i18n";
import { Dialog } from "../../widgets";
import { useLookup, useScanned } from "../props/scanned";
import type { TagLookup } from "./protocol";

type Draw = (tag: TagLookup) => ComponentChildren;

/** Opens over a phone that has scanned a tag. The ruleset draws what can be done with it. */
export function TagDialog({ children }: { children: Draw }) {
  const [code, clear] = useScanned("tag");
  return code ? (
    <Dialog title={tr("You read their tag")} onClose={clear}>
      <ScannedTag key={code} code={code} draw={children} />
    </Dialog>
  ) : null;
}

function ScannedTag({ code, draw }: { code: string; draw: Draw }) {
  const tag = useLookup<TagLookup>("tag", code);
  if (!tag) return <p class="empty">{tr("Taking a closer look…")}</p>;
  return tag.ok ? draw(tag) : <p class="danger">{tag.error.message}</p>;
}
