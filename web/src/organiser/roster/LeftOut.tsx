import { useState } from "preact/hooks";
import { rich, tr, trn } from "../../i18n";
import { Button } from "../../widgets";
import type { Person, Skipped } from "./protocol";

const AT_FIRST = 8;

export function LeftOut({ rows, onSeat }: { rows: Skipped[]; onSeat: (who: Person) => void }) {
  const [all, setAll] = useState(false);
  if (!rows.length) return null;
  return (
    <div class="card">
      <h3>{trn("{count} row left out", "{count} rows left out", rows.length)}</h3>
      <ul class="list">
        {(all ? rows : rows.slice(0, AT_FIRST)).map(({ row, text, reason, person }) => (
          <li key={`${row} ${person?.place}`}>
            <span class="grow">
              {text
                ? rich("Row {row}: {text}", { row: String(row), text: <bdi>{text}</bdi> })
                : tr("Row {row}", { row: String(row) })}
              <small>{reason}</small>
            </span>
            {person && (
              <Button class="small" about={text} onClick={() => onSeat(person)}>
                {tr("Seat anyway")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {!all && rows.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>
          {trn("Show all {count}", "Show all {count}", rows.length)}
        </Button>
      )}
    </div>
  );
}
