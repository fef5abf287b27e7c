import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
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
  left: [-2, 0, "←", tr("Move it left")],
  up: [0, -2, "↑", tr("Move it up")],
  down: [0, 2, "↓", tr("Move it down")],
  right: [2, 0, "→", tr("Move it right")],
} as const;

export function MapEditor(props: Props) {
  return useClient().records.one("site") ? (
    <Opener wide title={tr("The map")} button={tr("Map")}>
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
            ? tr("Tap a site to change it. Faint ones are hidden.")
            : site
              ? tr("Tap where {site} goes.", { site: site.name })
              : tr("Tap the site to move.")}
        </span>
        {placing &&
          site &&
          Object.entries(NUDGES).map(([way, [across, down, arrow, label]]) => (
            <Button key={way} label={label} onClick={() => place(site.x + across, site.y + down)}>
              {arrow}
            </Button>
          ))}
        <Button pressed={placing} onClick={togglePlacing}>
          {tr("Move sites")}
        </Button>
        {pictures.length > 0 && (
          <Select
            bare
            label={tr("Drawn on")}
            none={tr("Drawn plain")}
            options={pictures.map(({ id, title }): [string, string] => [
              id,
              tr("On {picture}", { picture: title }),
            ])}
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
      {flag(tr("Hidden from players"), "hidden")}
      {flag(tr("Destroyed"), "destroyed")}
    </>
  );
}

function HiddenPassages() {
  const { records } = useClient();
  return (
    <ul class="list">
      {records.all("passage", { hidden: true }).map(({ id, name, between }) => {
        const [one = "", other = ""] = between.map((end) => records.get("site", end)?.name);
        return (
          <ListItem
            key={id}
            title={name ?? tr("A shortcut")}
            note={tr("Hidden, between {one} and {other}", { one, other })}
          >
            <CommandButton
              label={tr("Reveal the way between {one} and {other}", { one, other })}
              command={{ type: "passage.reveal", passage: id }}
            >
              {trc("verb", "Reveal")}
            </CommandButton>
          </ListItem>
        );
      })}
    </ul>
  );
}
