import { useLink } from "../../connection/hooks";
import { Figure } from "../../console/Figure";
import { Pulse } from "../../console/Pulse";
import { useDesk } from "../../console/requests";
import { Flag } from "../../widgets/Emblem";
import { Opener } from "../../widgets/Sheet";
import { titled } from "../../widgets/words";
import { Mark } from "../marks";
import { type Faction, RESOURCES } from "../terms";
import { ActFor } from "./ActFor";

export function Factions() {
  const { shows } = useDesk();
  const factions = useLink()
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
  const { records } = useLink();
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
          <Figure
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
        <Figure
          of={faction}
          label="Contempt"
          value={faction.contempt}
          command={(by, reason) => ({ type: "contempt.adjust", faction: id, by, reason })}
        />
      </td>
      <td>
        <Figure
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
      <Pulse faction={id} />
    </tr>
  );
}
