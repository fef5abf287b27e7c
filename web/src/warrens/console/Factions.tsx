import { useLink } from "../../connection/hooks";
import { Flag } from "../../widgets/Emblem";
import { Opener } from "../../widgets/Sheet";
import { titled } from "../../widgets/words";
import { type Faction, RESOURCES } from "../terms";
import { ActFor } from "./ActFor";
import { Figure } from "./Figure";

const COLUMNS = ["Supplies", "Tools", "Security", "Contempt", "Actions", "Phones"];

export function Factions() {
  const factions = useLink().records.all("faction");
  return (
    <table class="factions">
      <thead>
        <tr>
          <th scope="col">Tap to act for</th>
          {COLUMNS.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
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
  const { records, presence } = useLink();
  const { id, name } = faction;
  const stock = records.get("stock", id);
  const seats = records
    .all("seat")
    .filter((seat) => seat.faction === id && seat.status !== "revoked");
  const here = seats.filter((seat) => presence.seats[seat.id]).length;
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
      <td class={here ? "" : "muted"}>
        {here}/{seats.length}
      </td>
    </tr>
  );
}
