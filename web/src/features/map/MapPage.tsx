import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { Dialog } from "../../widgets";
import { MapView, type SiteLook } from "./MapView";

/** A tap on a site only shows its text. */
export default function PlainMap() {
  const about = (site: Kinds["site"]) => (
    <>
      <p class="prose">{site.text || tr("Nothing more is known of it.")}</p>
      {site.destroyed && <p class="danger">{tr("It has been destroyed.")}</p>}
    </>
  );
  return (
    <MapPage about={about}>
      <p class="muted small">{tr("Tap a site to read about it.")}</p>
    </MapPage>
  );
}

interface Props {
  look?: SiteLook;
  /** What the dialog of a tapped site holds. */
  about: (site: Kinds["site"]) => ComponentChildren;
  /** Goes under the map. */
  children: ComponentChildren;
}

export function MapPage({ look, about, children }: Props) {
  const [chosen, setChosen] = useState<string | null>(null);
  const site = useClient().records.get("site", chosen);
  return (
    <>
      <div class="phone-map">
        <MapView look={look} shape={1.15} onSite={({ id }) => setChosen(id)} />
      </div>
      {children}
      {site && (
        <Dialog title={site.name} onClose={() => setChosen(null)}>
          {about(site)}
        </Dialog>
      )}
    </>
  );
}
