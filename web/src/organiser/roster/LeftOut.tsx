import { useState } from "preact/hooks";
import { Button, counted } from "../../widgets";
import type { Person, Skipped } from "./protocol";

const AT_FIRST = 8;

export function LeftOut({ rows, onSeat }: { rows: Skipped[]; onSeat: (who: Person) => void }) {
  const [all, setAll] = useState(false);
  if (!rows.length) return null;
  return (
    <div class="card">
      <h3>{counted(rows.length, "row")} left out</h3>
      <ul class="list">
        {(all ? rows : rows.slice(0, AT_FIRST)).map(({ row, text, reason, person }) => (
          <li key={`${row} ${person?.place}`}>
            <span class="grow">
              Row {row}
              {text && ": "}
              <bdi>{text}</bdi>
              <small>{reason}</small>
            </span>
            {person && (
              <Button class="small" label={`Seat anyway: ${text}`} onClick={() => onSeat(person)}>
                Seat anyway
              </Button>
            )}
          </li>
        ))}
      </ul>
      {!all && rows.length > AT_FIRST && (
        <Button onClick={() => setAll(true)}>Show all {rows.length}</Button>
      )}
    </div>
  );
}
