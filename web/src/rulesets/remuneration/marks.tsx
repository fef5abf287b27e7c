import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { Odds, Origins } from "../../features/actions/Odds";
import { Chips } from "../../widgets/Chips";
import { Dice, Pool } from "../../widgets/Dice";
import type { Ruling } from "./protocol";
import {
  type Action,
  type Badge,
  CONDITIONS,
  FULL_CALM,
  OUTCOMES,
  type Panic,
  useHandbook,
} from "./terms";
import "./remuneration.css";

const LOW_CALM = 4;

export function Calm({ of }: { of: number }) {
  return (
    <span
      class={`calm ${of <= LOW_CALM ? "low" : ""}`}
      role="img"
      aria-label={`Calm ${of} of ${FULL_CALM}`}
    >
      {Array.from({ length: FULL_CALM }, (_, index) => (
        <i key={index} class={index < of ? "filled" : ""} />
      ))}
    </span>
  );
}

export function Stamps({ of }: { of: Badge }) {
  return (
    <>
      {of.condition !== "active" && <span class="stamp">{CONDITIONS[of.condition]}</span>}{" "}
      {of.insolvent && <span class="stamp">Insolvent</span>}
    </>
  );
}

export function Cup() {
  return (
    <svg class="cup" viewBox="0 0 40 40" role="img" aria-label="A cup, face down">
      <path d="M13 6h14l5 25H8ZM5 31h30v3H5ZM12 11h16" />
    </svg>
  );
}

export function PoolOf({ action }: { action: Action }) {
  return (
    <div class="stack tight pool">
      <div class="row">
        <Pool size={action.pool} />
        <Origins of={action.origins} />
      </div>
      <Odds odds={action.odds} outcomes={OUTCOMES} />
    </div>
  );
}

export function Throw({ of: { dice, outcome } }: { of: Action }) {
  return (
    outcome && (
      <p class="throw" data-outcome={outcome}>
        <Dice faces={dice} counting={[dice.indexOf(Math.max(...dice))]} />
        <strong>{outcome === "partial" ? "Success, at a cost" : OUTCOMES[outcome]}</strong>
      </p>
    )
  );
}

export function Upshot({ of }: { of: Action }) {
  return of.upshot.length ? (
    <ul class="upshot">
      {of.upshot.map((each, index) => (
        <li key={index}>{each}</li>
      ))}
    </ul>
  ) : null;
}

export function sumOf(dice: number[]): number {
  return dice.reduce((sum, face) => sum + face, 0);
}

export function PanicThrow({ of: { dice, nerve, calm, row } }: { of: Panic }) {
  const ruling = useHandbook().panic_table.find(({ sum }) => sum === row);
  if (!nerve) return null;
  const [tone, words, why] = {
    steady: ["success", "Steady", "A 6: nothing happens."],
    suppressed: ["partial", "Held in", `${sumOf(dice)} is within Calm ${calm}. 1 Calm is lost.`],
    panicked: ["failure", "Panic", `${sumOf(dice)} is over Calm ${calm}.`],
  }[nerve];
  return (
    <>
      <p class="throw" data-outcome={tone}>
        <Dice faces={dice} counting={nerve === "steady" ? [dice.indexOf(6)] : [0, 1]} />
        <strong>{words}</strong>
        <span class="muted small">{why}</span>
      </p>
      {ruling && <TableRow of={ruling} />}
    </>
  );
}

export function Revealed({ of }: { of: Kinds["reading"] }) {
  const ruling = useHandbook().death_table.find(({ sum }) => sum === sumOf(of.dice));
  const badge = useClient().records.get("badge", of.seat);
  const now = badge?.file === of.file ? badge.condition : "dead";
  const overruled = of.overruled || (of.fate === "dead" && now !== "dead");
  const lives = overruled ? now !== "dead" : of.fate === "active";
  const fate = of.fate === "active" ? "Alive" : CONDITIONS[of.fate];
  return (
    <>
      <p class="throw" data-outcome={lives ? "success" : "failure"}>
        <Dice faces={of.dice} counting={[0, 1]} />
        <strong>{overruled ? "Overruled by the Guide" : fate}</strong>
        {overruled && <span class="muted">{CONDITIONS[now]}</span>}
      </p>
      {ruling && !overruled && <TableRow of={{ ...ruling, effects: ruling.effects.slice(1) }} />}
    </>
  );
}

export function TableRow({ of }: { of: Ruling }) {
  return (
    <div class="stack tight table-row">
      <p>
        <strong>
          {of.sum}. {of.name}.
        </strong>{" "}
        {of.text}
      </p>
      {of.effects.length > 0 && (
        <p class="chips">
          <Chips words={of.effects} />
        </p>
      )}
    </div>
  );
}
