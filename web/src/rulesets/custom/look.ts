import type { Records } from "../../connection";
import type { Look } from "../../features/map/SiteMarker";
import type { Site } from "./terms";

const PENNANT = "M7 21V4l12 4.5L7 13";

/** A site takes its owner's colour and emblem. */
export function siteLook(site: Site, records: Records): Look {
  const owner = site.destroyed ? undefined : records.get("faction", site.owner);
  const state = site.destroyed ? "destroyed" : `owned by ${owner?.name ?? "nobody"}`;
  return { owner, tone: "unowned", strokes: PENNANT, words: [state] };
}
