import { useState } from "preact/hooks";
import { useLink } from "../connection/hooks";
import type { Records } from "../connection/records";
import { Chart } from "../map/Chart";
import { Sheet } from "../widgets/Sheet";
import type { Page } from "./PhonePages";

/** For a game whose rules do nothing with sites. There is no page if it has none. */
export function plainMap(records: Records): Page[] {
  return records.one("site") ? [{ name: "Map", icon: "map", content: <MapPage /> }] : [];
}

function MapPage() {
  const [chosen, setChosen] = useState<string | null>(null);
  const site = useLink().records.get("site", chosen);
  return (
    <>
      <div class="phone-map">
        <Chart shape={1.15} onSite={({ id }) => setChosen(id)} />
      </div>
      <p class="muted small">Tap a site to read about it.</p>
      {site && (
        <Sheet title={site.name} onClose={() => setChosen(null)}>
          <p class="prose">{site.text || "Nothing more is known of it."}</p>
          {site.destroyed && <p class="danger">It has been destroyed.</p>}
        </Sheet>
      )}
    </>
  );
}
