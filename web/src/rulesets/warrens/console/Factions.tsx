import { useClient } from "../../../connection";
import { useShown } from "../../../features/control/requests";
import { FactionRow, FactionTable } from "../../../features/factions/FactionTable";
import { type Adjustment, CorrectableCell, titled } from "../../../widgets";
import { Mark } from "../marks";
import { type Faction, RESOURCES } from "../terms";
import { ActFor } from "./ActFor";

const HEADINGS = [...RESOURCES, "contempt" as const].map((name) => (
  <span key={name} title={titled(name)}>
    <Mark of={name} />
    <span class="unseen">{titled(name)}</span>
  </span>
));

export function Factions() {
  return (
    <FactionTable headings={["Tap to act for", ...HEADINGS, "Acts", "Phones", "Last move"]}>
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
    <FactionRow faction={of} title={`Act for ${of.name}`} dialog={<ActFor faction={faction} />}>
      {RESOURCES.map((resource) =>
        cell(titled(resource), stock?.resources[resource], {
          type: "resource.adjust",
          faction,
          resource,
        }),
      )}
      {cell("Contempt", of.contempt, { type: "contempt.adjust", faction })}
      {cell("Actions left", left?.actions, { type: "allowance.adjust", faction, slot: "actions" })}
    </FactionRow>
  );
}
