/** The game's things, drawn the same way on every screen. */

import { type Kinds, useClient } from "../../connection";
import { DiceResult, Odds, Origins } from "../../features/actions/drawings";
import { tr, trc, trn } from "../../i18n";
import { Die, Drawing, dotted, labelled, outOf, Pips, Pool } from "../../widgets";
import { type Action, coinCount, type Member, OUTCOMES, type Outcome, useLore } from "./terms";
import "./underworld.css";

const STROKES = {
  coin: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18ZM12 7.5l4.5 4.5-4.5 4.5L7.5 12Z",
  rep: "M3 8l4.5 4L12 5l4.5 7L21 8l-2 11H5Z",
};

const FACES: Record<Outcome, string> = {
  bad: tr("1 to 3"),
  partial: tr("4 or 5"),
  success: "6",
  critical: tr("Two 6s"),
};

const SHORT = {
  bad: trc("outcome", "bad"),
  partial: trc("outcome", "partial"),
  success: trc("outcome", "full"),
  critical: trc("outcome", "critical"),
};

export function Mark({ of }: { of: keyof typeof STROKES }) {
  return (
    <span class={`mark ${of}`}>
      <Drawing strokes={STROKES[of]} />
    </span>
  );
}

export function Stars({ count }: { count: number }) {
  const { most } = useLore();
  return (
    <span class="stars" role="img" aria-label={trn("{count} star", "{count} stars", count)}>
      {"★".repeat(count)}
      <span aria-hidden="true">{"★".repeat(most.stars - count)}</span>
    </span>
  );
}

export function RepTrack({ of }: { of: Kinds["renown"] | undefined }) {
  const most = useClient().records.one("lore")?.rep_to_trade ?? 0;
  const rep = of?.rep ?? 0;
  return (
    <span class="rep-track">
      <span class="muted" aria-hidden="true">
        {tr("Rep")}
      </span>{" "}
      <Pips filled={rep} of={most} label={labelled(tr("Rep"), outOf(rep, most))} />
    </span>
  );
}

/** A member's wound and Trauma. With `explained`, what each does too. */
export function Condition({ of, explained }: { of: Member; explained?: boolean }) {
  const lore = useLore();
  const [wound, trauma] = [lore.find("wounds", `${of.wound}`), lore.find("traumas", of.role)];
  const chip = (name: string, does: string) => (
    <span class="chip danger">{explained ? labelled(name, does) : name}</span>
  );
  const less = (actions: string[]) =>
    `−1 ${actions.map((action) => lore.name("actions", action)).join(", ")}`;
  return wound || of.trauma ? (
    <span class="chips">
      {wound && chip(tr("Wound {level}", { level: of.wound }), wound.text)}
      {trauma && of.trauma > 0 && chip(trauma.name, less([trauma.hint]))}
      {of.trauma === lore.most.trauma && chip(tr("Unstable"), less(of.unstable))}
    </span>
  ) : null;
}

/** An unrolled pool: its dice, where they come from, and the odds. */
export function PoolOf({ action }: { action: Action }) {
  return (
    <div class="stack pool">
      <div class="row">
        {action.pool > 0 ? (
          <Pool size={action.pool} />
        ) : (
          <strong>{tr("No dice: roll two, and the lower counts.")}</strong>
        )}
      </div>
      <Origins of={action.origins} />
      {action.twists.map((twist) => (
        <p key={twist} class="small">
          {twist}.
        </p>
      ))}
      <Odds odds={action.odds} outcomes={SHORT} />
    </div>
  );
}

export function Stakes({ of }: { of: Action }) {
  const outcomes = (Object.keys(FACES) as Outcome[]).filter((each) => of.stakes[each]);
  return outcomes.length ? (
    <dl class="stakes">
      {outcomes.map((outcome) => [
        <dt key={outcome} data-outcome={outcome}>
          {FACES[outcome]}
        </dt>,
        <dd key={`${outcome} brings`}>{of.stakes[outcome]}</dd>,
      ])}
    </dl>
  ) : null;
}

/** The dice as they fell, any that count as another face, and how that reads. */
export function RolledDice({ of }: { of: Action }) {
  if (!of.outcome) return null;
  return (
    <>
      <DiceResult
        faces={of.dice}
        counting={of.deciding}
        outcome={of.outcome}
        words={OUTCOMES[of.outcome]}
      >
        {of.extra_bad && <span class="chip danger">{tr("Extra-bad")}</span>}
        {of.raised > 0 && (
          <span class="chip">{tr("Raised with {price}", { price: coinCount(of.raised) })}</span>
        )}
      </DiceResult>
      {of.changed.map(({ die, counts, why }) => (
        <p key={die} class="changed-face small">
          <Die face={counts} counts={of.deciding.includes(die)} />
          <span>
            {tr("The {face} counts as {other}. {reason}.", {
              face: of.dice[die] ?? "",
              other: counts,
              reason: why,
            })}
          </span>
        </p>
      ))}
    </>
  );
}

/** What is rolled and by whom, unless a roll with no words of its own has that for its title. */
export function Who({ of, after }: { of: Action; after?: string }) {
  const { records } = useClient();
  const names = of.members.flatMap((id) => records.get("member", id)?.name ?? []);
  const what =
    useLore().name("actions", of.using) ||
    (of.purpose === "plan" ? tr("The plan roll") : tr("Heal Up"));
  return <>{dotted(after, ...(of.untitled ? [] : [what, names.join(", ")]))}</>;
}
