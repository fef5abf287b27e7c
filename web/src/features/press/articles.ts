import type { Kinds, Records } from "../../connection";
import { tr } from "../../i18n";
import { dotted } from "../../widgets";

export type Article = Kinds["press_article"];

/** Newest first. A view holds only the latest. */
export function published(records: Records): Article[] {
  const articles = records.all("press_article", { status: "published" });
  return articles.sort((a, b) => b.number - a.number);
}

/** This player's places in the press, which let them write. */
export function pressCards(records: Records): Kinds["group_membership"][] {
  return records.all("group_membership", { press: true });
}

export function writesOpenly(records: Records): boolean {
  return pressCards(records).some(({ secret }) => !secret);
}

/** Whether there is a newspaper, as far as this seat knows. */
export function hasANewspaper(records: Records): boolean {
  const groups = records.all("player_group", { press: true });
  return groups.length + pressCards(records).length + records.all("press_article").length > 0;
}

export function creditOf({ byline, round }: Article): string {
  return dotted(
    byline && tr("By {name}", { name: byline }),
    round && tr("Round {round}", { round }),
  );
}
