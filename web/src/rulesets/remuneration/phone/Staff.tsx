import { useClient } from "../../../connection";
import type { TagLookup } from "../../../features/characters/protocol";
import { tr, trn } from "../../../i18n";
import { Card, dotted, Flag, Opener, puttingFirst } from "../../../widgets";
import { PersonnelFile } from "../file/PersonnelFile";
import { Calm, Revealed, Stamps, TableRow } from "../marks";
import { CheckVitals } from "../moves/Pending";
import { type Badge, credits, fileOf, staffOf, useHandbook, useShownName } from "../terms";

/** Everyone on the payroll, one's own crew first, and the two tables. */
export function Staff() {
  const { records, me } = useClient();
  const crews = puttingFirst(records.all("faction"), ({ id }) => id === me.faction);
  return (
    <>
      {crews.map((crew) => {
        const staff = staffOf(records, crew.id);
        return (
          <Card key={crew.id} kicker={<Flag of={crew} />}>
            {!staff.length && <p class="muted">{tr("Nobody has signed on yet.")}</p>}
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
  const tables = [
    [tr("The Panic Table"), panic_table],
    [tr("The Death Table"), death_table],
  ] as const;
  return tables.map(([name, rows]) => (
    <details key={name}>
      <summary>{name}</summary>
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
  const shown = useShownName();
  const hurt = badge.hindrances && trn("{count} Hindrance", "{count} Hindrances", badge.hindrances);
  return (
    <li>
      <span class="grow">
        <b>{badge.name}</b> <Stamps of={badge} />
        <small>{dotted(shown(badge.job), credits(badge.debt), hurt)}</small>
        {badge.is_up && calm !== null && <Calm of={calm} />}
      </span>
      {file && (
        <Opener class="small" title={badge.name} verb={tr("File")}>
          <PersonnelFile file={file} editable={false} />
        </Opener>
      )}
    </li>
  );
}

export function Scanned({ tag }: { tag: TagLookup }) {
  const { records, seat } = useClient();
  const shown = useShownName();
  const badge = records.get("badge", tag.sheet);
  if (!badge) return <p class="muted">{tr("They are no longer on the payroll.")}</p>;
  const since = records.get("health", badge.id)?.at ?? 0;
  const reading = records
    .all("reading", { file: badge.file })
    .filter(({ at }) => at >= since)
    .pop();
  return (
    <Card kicker={shown(badge.job)} title={badge.name}>
      {badge.condition === "sealed" && badge.id === seat ? (
        <p>{tr("Somebody else has to check you.")}</p>
      ) : badge.condition === "sealed" ? (
        <CheckVitals by={seat} of={badge} tagKey={tag.key} />
      ) : reading?.fate === badge.condition ? (
        <Revealed of={reading} />
      ) : (
        <p>{badge.is_up ? tr("They are breathing, and can tell you so.") : tr("They are dead.")}</p>
      )}
    </Card>
  );
}
