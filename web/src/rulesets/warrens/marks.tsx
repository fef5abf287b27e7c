/** The game's things, drawn the same way on every screen. */

import { type Kinds, useClient } from "../../connection";
import { DiceResult } from "../../features/actions/drawings";
import { tr } from "../../i18n";
import { Chips, Drawing } from "../../widgets";
import { type Action, amountOf, OUTCOMES, POSITIONS, RESOURCES } from "./terms";
import "./warrens.css";

export const STROKES = {
  supplies:
    "M9 7 7.5 3h9L15 7M9 7h6c3 2.5 5 6 5 9.5 0 3-2 4.5-5 4.5H9c-3 0-5-1.5-5-4.5C4 13 6 9.5 9 7Z",
  tools: "M13 4l7 7-2.5 2.5-3-3L5.5 20.5l-2.5-2.5 10-9-3-3L13 4Z",
  security: "M12 3l8 3v5.5c0 4.5-3 8-8 9.5-5-1.5-8-5-8-9.5V6l8-3Z",
  contempt: "M4 6l6 3.5M20 6l-6 3.5M7.5 12v.01M16.5 12v.01M6.5 19.5c3-3.5 8-3.5 11 0",
  strike: "M12 19a7 7 0 1 0 0-14 7 7 0 0 0 0 14ZM12 2v6m0 8v6M2 12h6m8 0h6",
  scar: "M10 3C9 8 6.5 12.5 3 15.5M17 3c-1.5 7-5 13.5-10 18M21 9c-1 4.5-3.5 9-7 12",
};

export function Mark({ of }: { of: keyof typeof STROKES }) {
  return (
    <span class={`mark ${of}`}>
      <Drawing strokes={STROKES[of]} />
    </span>
  );
}

export function Goods(props: { goods: Record<string, number>; none?: string }) {
  const { goods, none = tr("Free") } = props;
  const some = RESOURCES.filter((resource) => goods[resource]);
  return (
    <span class="goods">
      {some.length === 0 && none}
      {some.map((resource) => (
        <span key={resource}>
          <Mark of={resource} /> {amountOf(goods[resource] ?? 0, resource)}
        </span>
      ))}
    </span>
  );
}

export function PositionChip({ of }: { of: Action["position"] }) {
  return (
    <span class="chip position" data-option={of}>
      {POSITIONS[of]}
    </span>
  );
}

const EFFECT_CHIPS: Record<Action["effect"], string> = {
  limited: tr("Limited effect"),
  standard: tr("Standard effect"),
  great: tr("Great effect"),
};

export function Stakes({ of }: { of: Pick<Action, "position" | "effect"> }) {
  return (
    <span class="chips">
      <PositionChip of={of.position} />
      <span class="chip">{EFFECT_CHIPS[of.effect]}</span>
    </span>
  );
}

export function RolledDice({ of: { dice, deciding, outcome } }: { of: Action }) {
  return (
    outcome && (
      <DiceResult faces={dice} counting={deciding} outcome={outcome} words={OUTCOMES[outcome]} />
    )
  );
}

export function Results({ of }: { of: Kinds["upshot"] | Kinds["outlook"] | undefined }) {
  return of && of.reward.length + of.consequences.length > 0 ? (
    <span class="chips">
      <Chips words={of.reward} tone="good" />
      <Chips words={of.consequences} tone="danger" />
    </span>
  ) : null;
}

export function originOf({ round, cause }: Kinds["scar"]): string {
  return round
    ? tr("Round {round}, from {cause}", { round, cause })
    : tr("From {cause}", { cause });
}

export function useScars(): { scars: Kinds["scar"][]; limit: number } {
  const { records } = useClient();
  return { scars: records.all("scar"), limit: records.one("community")?.scar_limit ?? 0 };
}

export function ScarList({ scars }: { scars: Kinds["scar"][] }) {
  return (
    <ul class="scar-list">
      {scars.map((scar) => (
        <li key={scar.id}>
          <Mark of="scar" />
          <span>
            {scar.text} <small class="muted">{originOf(scar)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}
