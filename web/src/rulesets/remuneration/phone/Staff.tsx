import { useClient } from "../../../connection";
import type { Tag } from "../../../features/characters/TagDialog";
import { Card, counted, dotted, Flag, Opener } from "../../../widgets";
import { PersonnelFile } from "../file/PersonnelFile";
import { Calm, Revealed, Stamps, TableRow } from "../marks";
import { CheckVitals } from "../moves/Pending";
import { type Badge, credits, fileOf, isUp, staffOf, useHandbook } from "../terms";

/** Everyone on the payroll, one's own crew first, and the two tables. */
export function Staff() {
  const { records, me } = useClient();
  const crews = records.all("faction");
  crews.sort((a, b) => Number(b.id === me.faction) - Number(a.id === me.faction));
  return (
    <>
      {crews.map((crew) => {
        const staff = staffOf(records, crew.id);
        return (
          <Card key={crew.id} kicker={<Flag of={crew} />}>
            {!staff.length && <p class="muted">Nobody has signed on yet.</p>}
            <ul class="list">
              {staff.map((badge) => (
                <Colleague key={badge.id} badge={badge} />
              ))}
            </ul>
          </Card>
        );
      })}
      <Tables />
    </>
  );
}

export function Tables() {
  const { panic_table, death_table } = useHandbook();
  return Object.entries({ Panic: panic_table, Death: death_table }).map(([name, rows]) => (
    <details key={name}>
      <summary>The {name} Table</summary>
      <div class="stack">
        {rows.map((row) => (
          <TableRow key={row.sum} of={row} />
        ))}
      </div>
    </details>
  ));
}

function Colleague({ badge }: { badge: Badge }) {
  const file = fileOf(useClient().records, badge.id);
  const calm = file?.account.calm ?? badge.calm;
  const hurt = badge.hindrances ? counted(badge.hindrances, "Hindrance") : "";
  return (
    <li>
      <span class="grow">
        <b>{badge.name}</b> <Stamps of={badge} />
        <small>{dotted(badge.job, credits(badge.debt), hurt)}</small>
        {isUp(badge) && calm !== null && <Calm of={calm} />}
      </span>
      {file && (
        <Opener class="small" title={badge.name} label={`The file of ${badge.name}`} button="File">
          <PersonnelFile file={file} editable={false} />
        </Opener>
      )}
    </li>
  );
}

export function Scanned({ tag }: { tag: Tag }) {
  const { records, seat } = useClient();
  const badge = records.get("badge", tag.sheet);
  if (!badge) return <p class="muted">They are no longer on the payroll.</p>;
  const since = records.get("health", badge.id)?.at ?? 0;
  const reading = records
    .all("reading", { file: badge.file })
    .filter(({ at }) => at >= since)
    .pop();
  return (
    <Card kicker={badge.job} title={badge.name}>
      {badge.condition === "sealed" && badge.id === seat ? (
        <p>Somebody else has to check you.</p>
      ) : badge.condition === "sealed" ? (
        <CheckVitals by={seat} of={badge} tagKey={tag.key} />
      ) : reading?.fate === badge.condition ? (
        <Revealed of={reading} />
      ) : (
        <p>{isUp(badge) ? "They are breathing, and can tell you so." : "They are dead."}</p>
      )}
    </Card>
  );
}
