import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { Button, CommandButton, Dialog, ListItem, Opener } from "../../widgets";
import { Select, Toggle } from "../../widgets/fields";
import { MapView, type SiteLook } from "./MapView";

type Site = Kinds["site"];

interface Props {
  look?: SiteLook;
  /** What a GM can do to a site. */
  edit?: (site: Site) => ComponentChildren;
}

const NUDGES = {
  left: [-2, 0, "←"],
  up: [0, -2, "↑"],
  down: [0, 2, "↓"],
  right: [2, 0, "→"],
} as const;

export function MapEditor(props: Props) {
  return useClient().records.one("site") ? (
    <Opener wide title="The map" button="Map">
      <EditableMap {...props} />
    </Opener>
  ) : null;
}

function EditableMap({ look, edit = (site) => <SiteFlags site={site} /> }: Props) {
  const { records, send } = useClient();
  const [placing, setPlacing] = useState(false);
  const [chosen, setChosen] = useState<string | null>(null);
  const site = records.get("site", chosen);
  const pictures = records.all("upload", { medium: "image" });
  const map = records.one("map");
  const place = (x: number, y: number) => {
    const within = (part: number) => Math.max(0, Math.min(100, part));
    if (site) void send({ type: "site.place", site: site.id, x: within(x), y: within(y) });
  };
  const togglePlacing = () => {
    setPlacing(!placing);
    setChosen(null);
  };
  return (
    <>
      <div class="row">
        <span class="grow muted small">
          {!placing
            ? "Tap a site to change it. Faint ones are hidden."
            : site
              ? `Tap where ${site.name} goes.`
              : "Tap the site to move."}
        </span>
        {placing &&
          site &&
          Object.entries(NUDGES).map(([way, [across, down, arrow]]) => (
            <Button
              key={way}
              label={`Move it ${way}`}
              onClick={() => place(site.x + across, site.y + down)}
            >
              {arrow}
            </Button>
          ))}
        <Button pressed={placing} onClick={togglePlacing}>
          Move sites
        </Button>
        {pictures.length > 0 && (
          <Select
            bare
            label="Drawn on"
            none="Drawn plain"
            options={pictures.map(({ id, title }): [string, string] => [id, `On ${title}`])}
            value={map?.file ? (map.image ?? "") : ""}
            onChange={(image) => send({ type: "map.set", image: image || null })}
          />
        )}
      </div>
      <div class="map-editor">
        <MapView
          look={look}
          shape={innerWidth < 600 ? 1.15 : 0.72}
          chosen={placing ? chosen : null}
          onSite={({ id }) => setChosen(id)}
          onGround={placing ? place : undefined}
        />
      </div>
      <HiddenPassages />
      {site && !placing && (
        <Dialog title={site.name} onClose={() => setChosen(null)}>
          {edit(site)}
        </Dialog>
      )}
    </>
  );
}

export function SiteFlags({ site }: { site: Site }) {
  const { send } = useClient();
  const flag = (label: string, name: "hidden" | "destroyed") => (
    <Toggle
      label={label}
      value={site[name]}
      onChange={(on) => send({ type: "site.edit", site: site.id, [name]: on })}
    />
  );
  return (
    <>
      {flag("Hidden from players", "hidden")}
      {flag("Destroyed", "destroyed")}
    </>
  );
}

function HiddenPassages() {
  const { records } = useClient();
  return (
    <ul class="list">
      {records.all("passage").map(({ id, name, between, hidden }) => {
        const ends = between.map((end) => records.get("site", end)?.name).join(" and ");
        return (
          hidden && (
            <ListItem key={id} title={name ?? "A shortcut"} note={`Hidden, between ${ends}`}>
              <CommandButton
                label={`Reveal the way between ${ends}`}
                command={{ type: "passage.reveal", passage: id }}
              >
                Reveal
              </CommandButton>
            </ListItem>
          )
        );
      })}
    </ul>
  );
}
