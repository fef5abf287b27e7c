import type { Records } from "../../connection";
import type { Look } from "../../features/map/SiteMarker";
import { tr } from "../../i18n";
import { STROKES } from "./marks";
import { POSITION_WORDS, type Project, type Site } from "./terms";

export function projectsAt(records: Records, site: Site): Project[] {
  const here = records.all("project", { site: site.id });
  return here.filter(({ status }) => status !== "cancelled").reverse();
}

/** A site shows its danger as a colour, what it yields as a mark, and who is building there. */
export function siteLook(site: Site, records: Records): Look {
  const projects = projectsAt(records, site);
  const closed = site.closed.length > 0;
  return {
    tone: site.position,
    strokes: STROKES[site.activities.includes("scavenge") ? site.loot : "strike"],
    closed,
    words: [
      site.destroyed ? tr("destroyed") : closed ? tr("collapsed") : POSITION_WORDS[site.position],
      ...projects.map(({ name: project, status }) =>
        status === "done"
          ? tr("{project} built", { project })
          : tr("{project} under way", { project }),
      ),
    ],
    works: projects.flatMap(({ id, faction, status }) => {
      const by = records.get("faction", faction);
      return by ? { id, colour: by.colour, emblem: by.emblem, done: status === "done" } : [];
    }),
  };
}
