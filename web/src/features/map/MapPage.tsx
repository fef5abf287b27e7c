import { useState } from "preact/hooks";
import { useClient } from "../../connection/hooks";
import type { Records } from "../../connection/records";
import type { Page } from "../../phone/PhonePages";
import { Dialog } from "../../widgets/Dialog";
import { MapView } from "./MapView";

/** For a game whose rules do nothing with sites. There is no page if it has none. */
export function plainMap(records: Records): Page[] {
  return records.one("site") ? [{ name: "Map", icon: "map", content: <MapPage /> }] : [];
}

function MapPage() {
  const [chosen, setChosen] = useState<string | null>(null);
  const site = useClient().records.get("site", chosen);
  return (
    <>
      <div class="phone-map">
        <MapView shape={1.15} onSite={({ id }) => setChosen(id)} />
      </div>
      <p class="muted small">Tap a site to read about it.</p>
      {site && (
        <Dialog title={site.name} onClose={() => setChosen(null)}>
          <p class="prose">{site.text || "Nothing more is known of it."}</p>
          {site.destroyed && <p class="danger">It has been destroyed.</p>}
        </Dialog>
      )}
    </>
  );
}
