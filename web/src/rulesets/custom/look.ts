import type { Records } from "../../connection";
import type { Look } from "../../features/map/SiteMarker";
import { tr } from "../../i18n";
import type { Site } from "./terms";

const PENNANT = "M7 21V4l12 4.5L7 13";

/** A site takes its owner's colour and emblem. */
export function siteLook(site: Site, records: Records): Look {
  const owner = site.destroyed ? undefined : records.get("faction", site.owner);
  const owned = owner ? tr("owned by {faction}", { faction: owner.name }) : tr("owned by nobody");
  const state = site.destroyed ? tr("destroyed") : owned;
  return { owner, tone: "unowned", strokes: PENNANT, words: [state] };
}
