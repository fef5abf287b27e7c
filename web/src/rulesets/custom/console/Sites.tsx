import { useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { SiteFlags } from "../../../features/map/MapEditor";
import { tr } from "../../../i18n";
import { ListItem, Opener, Prose } from "../../../widgets";
import { Select, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { dotted } from "../../../widgets/words";
import { goodsIn, type Site } from "../terms";

export function SiteOwners() {
  const { records } = useClient();
  return records.one("site") ? (
    <Opener title={tr("Who owns what")}>
      <ul class="list">
        {records.all("site").map((site) => (
          <ListItem
            key={site.id}
            title={site.name}
            note={dotted(
              ...goodsIn(records, site.income),
              site.hidden && tr("Hidden"),
              site.destroyed && tr("Destroyed"),
            )}
          >
            <span class="small">
              <FactionFlag id={site.owner} />
            </span>
            <Opener class="small" title={site.name} verb={tr("Edit")}>
              <EditSite site={site} />
            </Opener>
          </ListItem>
        ))}
      </ul>
    </Opener>
  ) : null;
}

export function EditSite({ site }: { site: Site }) {
  const { records } = useClient();
  const [{ owner, reason }, field] = useForm({ owner: site.owner ?? "", reason: "" });
  const faction = owner || null;
  return (
    <>
      {site.text && <Prose text={site.text} />}
      <div>
        <SiteFlags site={site} />
      </div>
      <CommandForm
        command={faction !== site.owner && { type: "site.own", site: site.id, faction, reason }}
        submit={tr("Hand it over")}
      >
        <Select
          label={tr("Owner")}
          none={tr("Nobody")}
          options={records.all("faction")}
          {...field("owner")}
        />
        <TextField label={tr("Reason (whoever sees the site sees this)")} {...field("reason")} />
      </CommandForm>
    </>
  );
}
