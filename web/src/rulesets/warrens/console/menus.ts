/** The results that a GM can pick for an action, and each one's name in a form. */

import type { Records } from "../../../connection";
import { tr } from "../../../i18n";
import { type Action, RESOURCE_NAMES, RESOURCES, type Result } from "../terms";

const when = (applies: unknown, ...results: Result[]) => (applies ? results : []);

export function consequenceMenu(records: Records, action: Action): Result[] {
  const site = action.site ?? records.standingSites()[0]?.id;
  return [
    ...records.all("clock").map((clock): Result => ({ type: "tick", clock: clock.id, by: 1 })),
    ...RESOURCES.map((resource): Result => ({ type: "lose", resource, amount: 1 })),
    { type: "contempt", by: 1 },
    { type: "reduced_effect" },
    { type: "setback", text: "" },
    { type: "injury", text: "" },
    { type: "scar", text: "" },
    ...when(site, { type: "lost_opportunity", site }, { type: "destroy_site", site }),
    ...personalMenu(records, "take_item", "leave"),
  ];
}

export function rewardMenu(records: Records, action: Action): Result[] {
  return [
    ...RESOURCES.map((resource): Result => ({ type: "gain", resource, amount: 1 })),
    ...records.all("clock").map((clock): Result => ({ type: "tick", clock: clock.id, by: -1 })),
    { type: "contempt", by: -1 },
    { type: "build" },
    { type: "build", flimsy: true },
    { type: "find" },
    { type: "heal_scar" },
    ...when(action.project, { type: "hurry", minutes: 5 }, { type: "finish_project" }),
    ...when(action.foe, { type: "destroy_foe" }),
    ...when(action.flashback_of, { type: "better_position" }, { type: "better_effect" }),
    ...personalMenu(records, "give_item", "join"),
    ...when(action.private || records.one("cast_list"), { type: "tell", text: "" }),
  ];
}

/** What falls on the player, in a game that has items or groups. */
function personalMenu(
  records: Records,
  withItem: "give_item" | "take_item",
  withGroup: "join" | "leave",
): Result[] {
  const [item, group] = [records.one("item_type")?.id, records.one("player_group")?.id];
  return [
    ...(item ? [{ type: withItem, item }] : []),
    ...(group ? [{ type: withGroup, group }] : []),
  ];
}

const NAMES = {
  scar: tr("A Scar"),
  heal_scar: tr("Heal a Scar"),
  injury: tr("An injury"),
  setback: tr("A minor setback"),
  news: tr("News"),
  find: tr("A find"),
  reduced_effect: tr("Reduced Effect"),
  lost_opportunity: tr("Lost Opportunity"),
  destroy_site: tr("Destroy a site"),
  worsen_site: tr("Worsen a site"),
  secure_site: tr("Secure a site"),
  reveal_site: tr("Reveal a site"),
  reveal_passage: tr("Reveal a shortcut"),
  scene: tr("A scene"),
  puzzle: tr("A puzzle"),
  vote: tr("A vote"),
  picture: tr("A picture"),
  music: tr("Music"),
  hurry: tr("Minutes off the project"),
  finish_project: tr("Finish the project"),
  destroy_foe: tr("Destroy the foe"),
  better_position: tr("Better Position"),
  better_effect: tr("Better Effect"),
  give_item: tr("Get an item"),
  take_item: tr("Lose an item"),
  join: tr("Join a group"),
  leave: tr("Leave a group"),
  tell: tr("Tell them in private"),
};

export function nameOf(result: Result, records: Records): string {
  const resource = "resource" in result && result.resource ? RESOURCE_NAMES[result.resource] : "";
  switch (result.type) {
    case "gain":
      return tr("Gain {resource}", { resource });
    case "lose":
      return tr("Lose {resource}", { resource });
    case "income":
      return tr("Income {resource}", { resource });
    case "tick": {
      const clock = records.get("clock", result.clock)?.name ?? "";
      return (result.by ?? 1) < 0
        ? tr("Push back {clock}", { clock })
        : tr("Tick {clock}", { clock });
    }
    case "contempt":
      return (result.by ?? 1) < 0 ? tr("Shed Contempt") : tr("Take Contempt");
    case "build":
      return result.flimsy ? tr("Built, but flimsy") : tr("Built");
    default:
      return NAMES[result.type];
  }
}
