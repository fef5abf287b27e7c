import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { signed } from "../../widgets";
import type { Counter } from "./terms";

const UNFOLDED = 4;

/** Why a counter moved, the latest first. `more` has entries from beyond this seat's view. */
export function Ledger({ of, more = [] }: { of: Counter; more?: Kinds["ledger_entry"][] }) {
  const all = [...more, ...useClient().records.all("ledger_entry")];
  const lines = [...new Map(all.map((entry) => [entry.id, entry])).values()]
    .filter(({ counter, holder }) => counter === of.counter && holder === of.holder)
    .sort((a, b) => b.nth - a.nth)
    .flatMap(({ id, round, reasons }) =>
      reasons.map(({ by, words }, index) => (
        <li key={`${id} ${index}`} class="split baseline">
          <b class={by < 0 ? "danger" : "good"}>{signed(by)}</b>
          <bdi class="grow">{words}</bdi>
          {round > 0 && <small class="muted">{tr("Round {round}", { round })}</small>}
        </li>
      )),
    );
  if (!lines.length) return <p class="muted small">{tr("It has not moved lately.")}</p>;
  return (
    <div>
      <ul class="ledger">{lines.slice(0, UNFOLDED)}</ul>
      {lines.length > UNFOLDED && (
        <details>
          <summary>{tr("Earlier")}</summary>
          <ul class="ledger">{lines.slice(UNFOLDED)}</ul>
        </details>
      )}
    </div>
  );
}
