import { type Command, useClient } from "../../../connection";
import { SiteFlags } from "../../../features/map/MapEditor";
import { tr } from "../../../i18n";
import { CommandButton, ListItem, Opener } from "../../../widgets";
import { Choice, optionsIn, Toggle } from "../../../widgets/fields";
import { fieldsOf } from "../../../widgets/forms";
import { ACTIVITIES, EFFECTS, POSITIONS, RESOURCE_NAMES, type Site } from "../terms";

export function SitesDrawer() {
  const { records } = useClient();
  const routine = records.one("routine")?.activities ?? [];
  return (
    <>
      <p class="muted small">
        {tr(
          "Routine actions take standing stakes and settle by themselves. Desperate ones always wait for you.",
        )}
      </p>
      <fieldset>
        <legend>{tr("Routine wherever they happen")}</legend>
        <div class="row fill small">
          {(["scavenge", "build", "hurry", "strike"] as const).map((activity) => (
            <CommandButton
              key={activity}
              pressed={routine.includes(activity)}
              command={{ type: "routine.mark", activity, routine: !routine.includes(activity) }}
            >
              {ACTIVITIES[activity]}
            </CommandButton>
          ))}
        </div>
      </fieldset>
      <ul class="list">
        {records.all("site").map((site) => (
          <ListItem key={site.id} title={site.name} note={statusOf(site)}>
            <CommandButton
              class="small"
              about={site.name}
              pressed={site.routine}
              command={{ type: "site.edit", site: site.id, routine: !site.routine }}
            >
              {tr("Routine")}
            </CommandButton>
            <Opener class="plain small" title={site.name} verb={tr("Edit")}>
              <EditSite site={site} />
            </Opener>
          </ListItem>
        ))}
      </ul>
    </>
  );
}

function statusOf(site: Site): string {
  if (site.destroyed) return tr("Destroyed");
  const flags = [
    site.hidden && tr("hidden"),
    site.closed.length > 0 && tr("collapsed"),
    site.strain > 0 &&
      tr("shaken {strain} of {sturdiness}", { strain: site.strain, sturdiness: site.sturdiness }),
  ].filter(Boolean);
  return [POSITIONS[site.position], ...flags].join(", ");
}

export function EditSite({ site }: { site: Site }) {
  const { records, send } = useClient();
  type Fields = Omit<Extract<Command, { type: "site.edit" }>, "type" | "site">;
  const edit = (fields: Fields) => send({ type: "site.edit", site: site.id, ...fields });
  const field = fieldsOf({ position: site.position, effect: site.effect }, edit);
  const threat = records.get("clock", site.threat);
  return (
    <>
      <p>{site.text}</p>
      <p class="muted small">
        {tr("Yields {loot}, {most} at most. {resource} buys a die.", {
          loot: RESOURCE_NAMES[site.loot],
          most: site.max_loot,
          resource: RESOURCE_NAMES[site.resource],
        })}{" "}
        {threat && tr("Its threat is {threat}.", { threat: threat.name })}
      </p>
      <Choice label={tr("Usual position")} options={optionsIn(POSITIONS)} {...field("position")} />
      <Choice label={tr("Usual effect")} options={optionsIn(EFFECTS)} {...field("effect")} />
      <div>
        <SiteFlags site={site} />
        <Toggle
          label={tr("Collapsed until next season")}
          value={site.closed.length > 0}
          onChange={(closed) => edit({ closed: closed ? site.activities : [] })}
        />
      </div>
    </>
  );
}
