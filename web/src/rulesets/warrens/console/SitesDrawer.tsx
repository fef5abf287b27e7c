import { type Command, useClient } from "../../../connection";
import { SiteFlags } from "../../../features/map/MapEditor";
import { CommandButton, ListItem, Opener, titled } from "../../../widgets";
import { Choice, Toggle } from "../../../widgets/fields";
import { fieldsOf } from "../../../widgets/forms";
import { ACTIVITIES, EFFECTS, POSITIONS, type Site } from "../terms";

export function SitesDrawer() {
  const { records } = useClient();
  const routine = records.one("routine")?.activities ?? [];
  return (
    <>
      <p class="muted small">
        Routine actions take standing stakes and settle by themselves. Desperate ones always wait
        for you.
      </p>
      <fieldset>
        <legend>Routine wherever they happen</legend>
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
              Routine
            </CommandButton>
            <Opener class="plain small" title={site.name} verb="Edit">
              <EditSite site={site} />
            </Opener>
          </ListItem>
        ))}
      </ul>
    </>
  );
}

function statusOf(site: Site): string {
  if (site.destroyed) return "Destroyed";
  const flags = [
    site.hidden && "hidden",
    site.closed.length > 0 && "collapsed",
    site.strain > 0 && `shaken ${site.strain} of ${site.sturdiness}`,
  ].filter(Boolean);
  return titled([site.position, ...flags].join(", "));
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
        Yields {titled(site.loot)}, {site.max_loot} at most. {titled(site.resource)} buys a die.
        {threat && ` Its threat is ${threat.name}.`}
      </p>
      <Choice label="Usual position" options={POSITIONS} {...field("position")} />
      <Choice label="Usual effect" options={EFFECTS} {...field("effect")} />
      <div>
        <SiteFlags site={site} />
        <Toggle
          label="Collapsed until next season"
          value={site.closed.length > 0}
          onChange={(closed) => edit({ closed: closed ? site.activities : [] })}
        />
      </div>
    </>
  );
}
