import { useClient, useQuery } from "../../../connection";
import { isUnderWay } from "../terms";

/**
 * What the server says that a faction can choose among. Until it has said, as when the phone is
 * offline, all that is in view is offered, and the server refuses what it must.
 */
export function useChoices(faction: string | null) {
  const { records, me } = useClient();
  const [blueprints, projects] = [
    records.all("blueprint"),
    records.all("project").filter(isUnderWay),
  ];
  const own = [records.all("landmark").length, records.get("private_turn", me.id)];
  const shared = [records.one("phase")?.round, projects.map((each) => [each.id, each.public])];
  const query = faction ? ({ type: "faction.choices", faction } as const) : null;
  const [said] = useQuery(query, "choices", own, shared).answers ?? [];
  return {
    blueprints: blueprints.filter(({ id }) => said?.blueprints.includes(id) ?? true),
    built: said?.built ?? [],
    projects: projects.filter(({ id }) => said?.projects.includes(id) ?? true),
    inPrivate: said?.in_private,
  };
}
