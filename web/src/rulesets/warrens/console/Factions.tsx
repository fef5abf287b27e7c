import { useClient } from "../../../connection/hooks";
import { Correctable } from "../../../console/Correctable";
import { useDesk } from "../../../features/control/requests";
import { Activity } from "../../../features/factions/Activity";
import { Opener } from "../../../widgets/Dialog";
import { Flag } from "../../../widgets/Emblem";
import { titled } from "../../../widgets/words";
import { Mark } from "../marks";
import { type Faction, RESOURCES } from "../terms";
import { ActFor } from "./ActFor";

export function Factions() {
  const { shows } = useDesk();
  const factions = useClient()
    .records.all("faction")
    .filter(({ id }) => shows(id));
  return (
    <table class="factions">
      <thead>
        <tr>
          <th scope="col">Tap to act for</th>
          {[...RESOURCES, "contempt" as const].map((name) => (
            <th key={name} scope="col" title={titled(name)}>
              <Mark of={name} />
              <span class="unseen">{titled(name)}</span>
            </th>
          ))}
          <th scope="col">Acts</th>
          <th scope="col">Phones</th>
          <th scope="col">Last move</th>
        </tr>
      </thead>
      <tbody>
        {factions.map((faction) => (
          <Row key={faction.id} faction={faction} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ faction }: { faction: Faction }) {
  const { records } = useClient();
  const { id, name } = faction;
  const stock = records.get("stock", id);
  return (
    <tr>
      <th scope="row">
        <Opener
          class="plain"
          title={`Act for ${name}`}
          label={`Act for ${name}`}
          button={<Flag of={faction} />}
        >
          {() => <ActFor faction={id} />}
        </Opener>
      </th>
      {RESOURCES.map((resource) => (
        <td key={resource}>
          <Correctable
            of={faction}
            label={titled(resource)}
            value={stock?.resources[resource]}
            command={(by, reason) => ({
              type: "resource.adjust",
              faction: id,
              resource,
              by,
              reason,
            })}
          />
        </td>
      ))}
      <td>
        <Correctable
          of={faction}
          label="Contempt"
          value={faction.contempt}
          command={(by, reason) => ({ type: "contempt.adjust", faction: id, by, reason })}
        />
      </td>
      <td>
        <Correctable
          of={faction}
          label="Actions left"
          value={records.get("allowance", id)?.actions}
          command={(by, reason) => ({
            type: "allowance.adjust",
            faction: id,
            slot: "actions",
            by,
            reason,
          })}
        />
      </td>
      <Activity faction={id} />
    </tr>
  );
}
