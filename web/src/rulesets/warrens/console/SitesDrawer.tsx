import { useClient } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { SiteFlags } from "../../../features/map/MapEditor";
import { CommandButton } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { Choice, Toggle } from "../../../widgets/fields";
import { titled } from "../../../widgets/words";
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
          <li key={site.id}>
            <span class="grow">
              {site.name}
              <small>{standing(site)}</small>
            </span>
            <CommandButton
              class="small"
              label={`Routine: ${site.name}`}
              pressed={site.routine}
              command={{ type: "site.edit", site: site.id, routine: !site.routine }}
            >
              Routine
            </CommandButton>
            <Opener class="plain small" title={site.name} label={`Edit ${site.name}`} button="Edit">
              {() => <EditSite site={site} />}
            </Opener>
          </li>
        ))}
      </ul>
    </>
  );
}

function standing(site: Site): string {
  if (site.destroyed) return "Destroyed";
  const flags = [
    site.hidden && "hidden",
    site.closed.length > 0 && "collapsed",
    site.strain > 0 && `shaken ${site.strain} of ${site.sturdiness}`,
  ].filter(Boolean);
  return titled([site.position, ...flags].join(", "));
}

export function EditSite({ site }: { site: Site }) {
  const client = useClient();
  type Fields = Omit<Extract<Command, { type: "site.edit" }>, "type" | "site">;
  const edit = (fields: Fields) => client.send({ type: "site.edit", site: site.id, ...fields });
  const threat = client.records.get("clock", site.threat);
  return (
    <>
      <p>{site.text}</p>
      <p class="muted small">
        Yields {titled(site.loot)}, {site.max_loot} at most. {titled(site.resource)} buys a die.
        {threat && ` Its threat is ${threat.name}.`}
      </p>
      <Choice
        label="Usual position"
        options={POSITIONS}
        value={site.position}
        onChange={(position) => edit({ position })}
      />
      <Choice
        label="Usual effect"
        options={EFFECTS}
        value={site.effect}
        onChange={(effect) => edit({ effect })}
      />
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
