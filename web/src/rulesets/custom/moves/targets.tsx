import { useLayoutEffect, useRef } from "preact/hooks";
import { useClient } from "../../../connection";
import type { CastMember } from "../../../features/cast/protocol";
import { CROWD, FactionChoice } from "../../../features/factions/FactionChoice";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { Button, Lazy } from "../../../widgets";
import { Choice, Select } from "../../../widgets/fields";
import { dotted } from "../../../widgets/words";
import { type ActionType, goodsIn, type Player, type Site } from "../terms";

/** The cast's pages fetch it ahead. */
const loadPicker = async () => ({
  default: (await import("../../../features/cast/PersonPicker")).PersonPicker,
});

/** A player's name is kept with their id, since a phone holds no record of other factions' seats. */
export interface Aim {
  target: string;
  targetName: string;
}

interface Props {
  label: string;
  kind: NonNullable<ActionType["target"]>;
  player: Player;
  value: Aim;
  onChange: (aim: Aim) => void;
}

export function TargetField(props: Props) {
  const { label, kind, player, value, onChange } = props;
  const { records } = useClient();
  const field = {
    label,
    value: value.target,
    onChange: (target: string) => onChange({ target, targetName: "" }),
  };
  if (kind === "player") return <PlayerField {...props} />;
  if (kind === "faction") return <FactionChoice {...field} except={player.faction ?? ""} />;
  const sites = records.standingSites();
  const pays = (site: Site) => goodsIn(records, site.income).join(", ");
  if (!sites.length) return <p class="empty">{tr("No site is known yet.")}</p>;
  if (sites.length > CROWD) {
    const options = sites.map((site) => ({
      id: site.id,
      name: dotted(site.name, records.nameOf("faction", site.owner), pays(site)),
    }));
    return <Select {...field} none={tr("Choose…")} options={options} />;
  }
  const show = (site: Site) => (
    <>
      <strong>{site.name}</strong>{" "}
      <small>
        {site.owner ? <FactionFlag id={site.owner} /> : tr("Nobody’s")}
        {pays(site) && ` · ${tr("{goods} a round", { goods: pays(site) })}`}
      </small>
    </>
  );
  return <Choice {...field} class="long sites" options={sites} show={show} />;
}

function PlayerField({ label, player, value, onChange }: Props) {
  const picked = useRef<HTMLDivElement>(null);
  const wasListed = useRef(false);
  // The button that had the focus has gone with the list.
  useLayoutEffect(() => {
    if (wasListed.current) picked.current?.querySelector("button")?.focus();
    wasListed.current = !value.target;
  }, [value.target]);
  const onPick = ({ seat, part, name }: CastMember) =>
    onChange({ target: seat, targetName: part ?? name });
  return value.target ? (
    <div ref={picked} class="row">
      <span class="grow">
        <small class="subtext">{label}</small> <strong dir="auto">{value.targetName}</strong>
      </span>
      <Button class="small" onClick={() => onChange({ target: "", targetName: "" })}>
        {tr("Someone else")}
      </Button>
    </div>
  ) : (
    <Lazy quiet load={loadPicker} props={{ label, except: [player.id], onPick }} />
  );
}
