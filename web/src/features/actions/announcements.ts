import { tr } from "../../i18n";
import { labelled } from "../../widgets";
import type { Announcement } from "../attention/announcements";
import type { Action } from "./stages";

const STAGES: Partial<Record<Action["stage"], string>> = {
  staked: tr("The stakes are set."),
  settled: tr("Your roll is settled."),
  declined: tr("A GM has declined your action."),
};

/**
 * How a player's own actions stand, without what they are. `resultOf` reads one's dice, once it
 * has any, and a new reading is announced again.
 */
export function rollAnnouncements(
  own: Action[],
  resultOf: (action: Action) => string | false | null,
): Announcement[] {
  return own.flatMap((action) => {
    const result = resultOf(action);
    const sentences = [result && tr("You rolled {result}.", { result }), STAGES[action.stage]];
    return sentences.flatMap((words) => (words ? { id: `${action.id} ${words}`, words } : []));
  });
}

/** For games whose dice read as one of a few `outcomes`. */
export function diceAndOutcome(outcomes: Record<string, string>) {
  return ({ dice, outcome }: Action) =>
    outcome && labelled(dice.join(", "), outcomes[outcome]?.replace(/\s*!$/, "") ?? "");
}
