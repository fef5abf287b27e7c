import type { GameClient } from "../../../connection";
import { diceAndOutcome, rollAnnouncements } from "../../../features/actions/announcements";
import { type Announcement, announcementsOf } from "../../../features/attention/announcements";
import { type Action, awaitsAccepting, OUTCOMES } from "../terms";

/** `asked` has the other factions' actions that this one is asked to help with. */
export function announcementsFor({ records, me }: GameClient, asked: Action[]): Announcement[] {
  const nameOf = (faction: string) => records.get("faction", faction)?.name;
  const ours = records.all("action", { faction: me.faction });
  const own = ours.filter(({ by_seat, rolled_by }) => by_seat === me.id || rolled_by === me.name);
  return [
    ...rollAnnouncements(own, diceAndOutcome(OUTCOMES)),
    ...announcementsOf(own.filter(awaitsAccepting), () => "Your flashback has a price.", "priced"),
    ...announcementsOf(own, ({ assist }) => assist && `${assist.by} assists you.`, "assisted"),
    ...announcementsOf(asked, ({ faction }) => `A request for help from ${nameOf(faction)}.`),
    ...announcementsOf(
      records.all("offer"),
      ({ faction, to }) => to === me.faction && `An offer from ${nameOf(faction)}.`,
    ),
    ...announcementsOf(
      records.all("dilemma"),
      ({ title, status }) => status === "open" && `Before the council: ${title}`,
    ),
    ...announcementsOf(
      records.all("project"),
      ({ faction, status }) =>
        faction === me.faction && status === "done" && "A project of yours is finished.",
    ),
    ...announcementsOf(records.all("scar"), ({ text }) => `The community takes a Scar: ${text}`),
    ...announcementsOf(records.all("crisis"), ({ name }) => `A crisis: ${name}.`),
  ];
}
