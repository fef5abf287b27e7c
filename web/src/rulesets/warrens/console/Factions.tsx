import { useClient } from "../../../connection";
import { useShown } from "../../../features/control/requests";
import { FactionRow, FactionTable } from "../../../features/factions/FactionTable";
import { tr } from "../../../i18n";
import { type Adjustment, CorrectableCell } from "../../../widgets";
import { Mark } from "../marks";
import { type Faction, PAYMENTS, RESOURCE_NAMES, RESOURCES } from "../terms";
import { ActFor } from "./ActFor";

const HEADINGS = PAYMENTS.map((name) => (
  <span key={name} title={RESOURCE_NAMES[name]}>
    <Mark of={name} />
    <span class="unseen">{RESOURCE_NAMES[name]}</span>
  </span>
));

export function Factions() {
  return (
    <FactionTable
      headings={[tr("Tap to act for"), ...HEADINGS, tr("Acts"), tr("Phones"), tr("Last move")]}
    >
      {useShown("faction").map((faction) => (
        <Row key={faction.id} of={faction} />
      ))}
    </FactionTable>
  );
}

function Row({ of }: { of: Faction }) {
  const { records } = useClient();
  const faction = of.id;
  const [stock, left] = [records.get("stock", faction), records.get("allowance", faction)];
  const cell = (label: string, value: number | undefined, command: Adjustment) => (
    <CorrectableCell key={label} of={of} label={label} value={value} command={command} />
  );
  return (
    <FactionRow
      faction={of}
      title={tr("Act for {faction}", { faction: of.name })}
      dialog={<ActFor faction={faction} />}
    >
      {RESOURCES.map((resource) =>
        cell(RESOURCE_NAMES[resource], stock?.resources[resource], {
          type: "resource.adjust",
          faction,
          resource,
        }),
      )}
      {cell(tr("Contempt"), of.contempt, { type: "contempt.adjust", faction })}
      {cell(tr("Actions left"), left?.actions, {
        type: "allowance.adjust",
        faction,
        slot: "actions",
      })}
    </FactionRow>
  );
}
