/** The results that a GM can pick for an action, and each one's name in a form. */

import type { Records } from "../../../connection";
import { titled } from "../../../widgets";
import { type Action, RESOURCES, type Result, standingSites } from "../terms";

export function consequenceMenu(records: Records, action: Action): Result[] {
  const sites = standingSites(records);
  const site = action.site ?? sites[0]?.id;
  return [
    ...records.all("clock").map((clock): Result => ({ type: "tick", clock: clock.id, by: 1 })),
    ...RESOURCES.map((resource): Result => ({ type: "lose", resource, amount: 1 })),
    { type: "contempt", by: 1 },
    { type: "reduced_effect" },
    { type: "setback", text: "" },
    { type: "injury", text: "" },
    { type: "scar", text: "" },
    ...(site
      ? (["lost_opportunity", "destroy_site"] as const).map((type) => ({ type, site }))
      : []),
    ...personalMenu(records, "take_item", "leave"),
  ];
}

export function rewardMenu(records: Records, action: Action): Result[] {
  const when = (applies: unknown, ...results: Result[]) => (applies ? results : []);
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
  scar: "A Scar",
  heal_scar: "Heal a Scar",
  injury: "An injury",
  setback: "A minor setback",
  news: "News",
  find: "A find",
  reduced_effect: "Reduced Effect",
  lost_opportunity: "Lost Opportunity",
  destroy_site: "Destroy a site",
  worsen_site: "Worsen a site",
  secure_site: "Secure a site",
  reveal_site: "Reveal a site",
  reveal_passage: "Reveal a shortcut",
  scene: "A scene",
  puzzle: "A puzzle",
  vote: "A vote",
  picture: "A picture",
  music: "Music",
  hurry: "Minutes off the project",
  finish_project: "Finish the project",
  destroy_foe: "Destroy the foe",
  better_position: "Better Position",
  better_effect: "Better Effect",
  give_item: "Get an item",
  take_item: "Lose an item",
  join: "Join a group",
  leave: "Leave a group",
  tell: "Tell them in private",
};

export function nameOf(result: Result, records: Records): string {
  switch (result.type) {
    case "gain":
    case "lose":
    case "income":
      return `${titled(result.type)} ${titled(result.resource ?? "")}`;
    case "tick":
      return `${(result.by ?? 1) < 0 ? "Push back" : "Tick"} ${records.get("clock", result.clock)?.name}`;
    case "contempt":
      return (result.by ?? 1) < 0 ? "Shed Contempt" : "Take Contempt";
    case "build":
      return result.flimsy ? "Built, but flimsy" : "Built";
    default:
      return NAMES[result.type];
  }
}
