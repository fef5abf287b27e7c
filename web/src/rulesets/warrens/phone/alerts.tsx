import type { GameClient, Records } from "../../../connection";
import { diceAndOutcome, rollAnnouncements } from "../../../features/actions/announcements";
import { isOver, rollTime } from "../../../features/actions/stages";
import { type Announcement, announcementsOf } from "../../../features/attention/announcements";
import { type Alert, alertsOf } from "../../../phone/nowSection";
import { Card, ChipRow } from "../../../widgets";
import { Results, RolledDice } from "../marks";
import { FoldedIfPrivate } from "../moves/RollCard";
import { type Action, awaitsAccepting, OUTCOMES } from "../terms";

export function happenedTo(records: Records, faction: string): Alert[] {
  const closed = records.all("action", { faction }).filter((each) => isOver(each) || each.reason);
  const built = records.all("project", { faction, status: "done" });
  const closedCard = (action: Action) =>
    action.stage === "settled" ? (
      <Card
        kicker={`Settled · ${action.private ? "Hidden from teammates" : action.by}`}
        title={action.text}
      >
        <RolledDice of={action} />
        <Results of={records.get("upshot", action.id)} />
      </Card>
    ) : (
      <Card
        kicker={action.stage === "declined" ? "Declined by a GM" : "Called off"}
        title={action.text}
      >
        <p>{action.reason || "It cost you nothing."}</p>
      </Card>
    );
  return [
    ...alertsOf(records.all("scar"), (scar) => (
      <Card tone="danger" kicker="The community takes a Scar">
        <p>{scar.text}</p>
      </Card>
    )),
    ...alertsOf(
      closed,
      (action) => <FoldedIfPrivate action={action}>{closedCard(action)}</FoldedIfPrivate>,
      rollTime,
    ),
    ...built.map((project) => ({
      id: project.id,
      at: project.finished_at ?? 0,
      card: (
        <Card tone="good" kicker="Project finished" title={project.name}>
          <ChipRow words={records.get("blueprint", project.blueprint)?.reward ?? []} tone="lamp" />
        </Card>
      ),
    })),
  ];
}

/** `asked` has the other factions' actions that this one is asked to help with. */
export function announcementsFor({ records, me }: GameClient, asked: Action[]): Announcement[] {
  const nameOf = (faction: string) => records.get("faction", faction)?.name;
  const faction = me.faction ?? "";
  const ours = records.all("action", { faction });
  const own = ours.filter(({ by_seat, rolled_by }) => by_seat === me.id || rolled_by === me.name);
  const offers = records.all("offer", { to: faction });
  const dilemmas = records.all("dilemma", { status: "open" });
  const built = records.all("project", { faction, status: "done" });
  return [
    ...rollAnnouncements(own, diceAndOutcome(OUTCOMES)),
    ...announcementsOf(own.filter(awaitsAccepting), () => "Your flashback has a price.", "priced"),
    ...announcementsOf(own, ({ assist }) => assist && `${assist.by} assists you.`, "assisted"),
    ...announcementsOf(asked, ({ faction }) => `A request for help from ${nameOf(faction)}.`),
    ...announcementsOf(offers, ({ faction }) => `An offer from ${nameOf(faction)}.`),
    ...announcementsOf(dilemmas, ({ title }) => `Before the council: ${title}`),
    ...announcementsOf(built, () => "A project of yours is finished."),
    ...announcementsOf(records.all("scar"), ({ text }) => `The community takes a Scar: ${text}`),
    ...announcementsOf(records.all("crisis"), ({ name }) => `A crisis: ${name}.`),
  ];
}
