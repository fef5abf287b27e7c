import { useClient } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { MapPage } from "../../../features/map/MapPage";
import { listed, rich, tr } from "../../../i18n";
import { ListItem, ListSection, Prose, useCloseDialog } from "../../../widgets";
import { siteLook } from "../look";
import { ActionList } from "../moves/ActionList";
import { useAim } from "../moves/OrderForm";
import { goodsIn, type Site } from "../terms";
import type { Agenda } from "./agenda";
import { useOpenForm } from "./Dialogs";

export function SitesPage({ agenda }: { agenda: Agenda }) {
  const { records } = useClient();
  const sites = records.standingSites();
  return (
    <MapPage look={siteLook} about={(site) => <About site={site} agenda={agenda} />}>
      <p class="muted small">{tr("Tap a site to read about it, or to act there.")}</p>
      <ListSection title={tr("Who owns what")}>
        {records.all("faction").map(({ id }) => {
          const owned = sites.flatMap(({ name, owner }) => (owner === id ? name : []));
          return (
            owned.length > 0 && (
              <ListItem key={id} title={<FactionFlag id={id} />} note={owned.join(", ")} />
            )
          );
        })}
      </ListSection>
    </MapPage>
  );
}

function About({ site, agenda }: { site: Site; agenda: Agenda }) {
  const { records, me } = useClient();
  const [close, aim, openForm] = [useCloseDialog(), useAim(me), useOpenForm()];
  const income = listed(goodsIn(records, site.income));
  const here = agenda.choices?.filter(
    ({ id }) => records.get("action_type", id)?.target === "site",
  );
  const act = (action: string) => {
    aim(action, site.id);
    close();
    openForm(action);
  };
  return (
    <>
      {site.text && <Prose text={site.text} />}
      {site.destroyed ? (
        <p class="danger">{tr("It has been destroyed.")}</p>
      ) : (
        <>
          <p>
            {site.owner
              ? rich("Owned by {faction}.", { faction: <FactionFlag id={site.owner} /> })
              : tr("Owned by nobody.")}{" "}
            {income && tr("It pays {goods} a round.", { goods: income })}
          </p>
          <ActionList choices={here ?? []} onPick={act} />
        </>
      )}
    </>
  );
}
