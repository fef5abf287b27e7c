import { type Kinds, useClient } from "../../connection";
import { DiceResult, Odds, Origins } from "../../features/actions/drawings";
import { tr } from "../../i18n";
import { ChipRow, Pips, Pool } from "../../widgets";
import type { Ruling } from "./protocol";
import { type Action, type Badge, CONDITIONS, OUTCOMES, type Panic, useHandbook } from "./terms";
import "./remuneration.css";

const LOW_CALM = 4;

export function Calm({ of }: { of: number }) {
  const full = useHandbook().most.calm;
  const look = `calm ${of <= LOW_CALM ? "low" : ""}`;
  return (
    <Pips
      class={look}
      filled={of}
      of={full}
      label={tr("Calm {calm} of {full}", { calm: of, full })}
    />
  );
}

export function Stamps({ of }: { of: Badge }) {
  return (
    <>
      {of.condition !== "active" && <span class="stamp">{CONDITIONS[of.condition]}</span>}{" "}
      {of.insolvent && <span class="stamp">{tr("Insolvent")}</span>}
    </>
  );
}

export function Cup() {
  return (
    <svg class="cup" viewBox="0 0 40 40" role="img" aria-label={tr("A cup, face down")}>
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

export function RolledDice({ of: { dice, deciding, outcome } }: { of: Action }) {
  const words = { ...OUTCOMES, partial: tr("Success, at a cost") };
  return (
    outcome && (
      <DiceResult faces={dice} counting={deciding} outcome={outcome} words={words[outcome]} />
    )
  );
}

function sumOf(dice: number[]): number {
  return dice.reduce((sum, face) => sum + face, 0);
}

export function PanicDice({ of: { dice, deciding, nerve, calm, row } }: { of: Panic }) {
  const ruling = useHandbook().panic_table.find(({ sum }) => sum === row);
  if (!nerve) return null;
  const [tone = "", words = "", why] = {
    steady: ["success", tr("Steady"), tr("A 6: nothing happens.")],
    suppressed: [
      "partial",
      tr("Held in"),
      tr("{sum} is within Calm {calm}. 1 Calm is lost.", { sum: sumOf(dice), calm: calm ?? 0 }),
    ],
    panicked: [
      "failure",
      tr("Panic"),
      tr("{sum} is over Calm {calm}.", { sum: sumOf(dice), calm: calm ?? 0 }),
    ],
  }[nerve];
  return (
    <>
      <DiceResult faces={dice} counting={deciding} outcome={tone} words={words}>
        <span class="muted small">{why}</span>
      </DiceResult>
      {ruling && <TableRow of={ruling} />}
    </>
  );
}

export function Revealed({ of }: { of: Kinds["reading"] }) {
  const ruling = useHandbook().death_table.find(({ sum }) => sum === of.row);
  const badge = useClient().records.get("badge", of.seat);
  const now = badge?.file === of.file ? badge.condition : "dead";
  const overruled = of.overruled || (of.fate === "dead" && now !== "dead");
  const lives = overruled ? now !== "dead" : of.fate === "active";
  const fate = of.fate === "active" ? tr("Alive") : CONDITIONS[of.fate];
  return (
    <>
      <DiceResult
        faces={of.dice}
        counting={[0, 1]}
        outcome={lives ? "success" : "failure"}
        words={overruled ? tr("Overruled by the Guide") : fate}
      >
        {overruled && <span class="muted">{CONDITIONS[now]}</span>}
      </DiceResult>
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
      <ChipRow words={of.effects} />
    </div>
  );
}
