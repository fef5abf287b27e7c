import type { GameClient, Records } from "../../../connection";
import { diceAndOutcome, rollAnnouncements } from "../../../features/actions/announcements";
import { isOver, rollTime } from "../../../features/actions/stages";
import { type Announcement, announcementsOf } from "../../../features/attention/announcements";
import { tr } from "../../../i18n";
import { type Alert, alertsOf } from "../../../phone/nowSection";
import { Card, ChipRow, dotted, labelled } from "../../../widgets";
import { Results, RolledDice } from "../marks";
import { FoldedIfPrivate } from "../moves/RollCard";
import { type Action, awaitsAccepting, OUTCOMES } from "../terms";

export function happenedTo(records: Records, faction: string): Alert[] {
  const closed = records.all("action", { faction }).filter((each) => isOver(each) || each.reason);
  const built = records.all("project", { faction, status: "done" });
  const closedCard = (action: Action) =>
    action.stage === "settled" ? (
      <Card
        kicker={dotted(tr("Settled"), action.private ? tr("Hidden from teammates") : action.by)}
        title={action.text}
      >
        <RolledDice of={action} />
        <Results of={records.get("upshot", action.id)} />
      </Card>
    ) : (
      <Card
        kicker={action.stage === "declined" ? tr("Declined by a GM") : tr("Called off")}
        title={action.text}
      >
        <p>{action.reason || tr("It cost you nothing.")}</p>
      </Card>
    );
  return [
    ...alertsOf(records.all("scar"), (scar) => (
      <Card tone="danger" kicker={tr("The community takes a Scar")}>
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
        <Card tone="good" kicker={tr("Project finished")} title={project.name}>
          <ChipRow words={records.get("blueprint", project.blueprint)?.reward ?? []} tone="lamp" />
        </Card>
      ),
    })),
  ];
}

/** `asked` has the other factions' actions that this one is asked to help with. */
export function announcementsFor({ records, me }: GameClient, asked: Action[]): Announcement[] {
  const faction = me.faction ?? "";
  const ours = records.all("action", { faction });
  const own = ours.filter(({ by_seat, rolled_by }) => by_seat === me.id || rolled_by === me.name);
  const offers = records.all("offer", { to: faction });
  const dilemmas = records.all("dilemma", { status: "open" });
  const built = records.all("project", { faction, status: "done" });
  return [
    ...rollAnnouncements(own, diceAndOutcome(OUTCOMES)),
    ...announcementsOf(
      own.filter(awaitsAccepting),
      () => tr("Your flashback has a price."),
      "priced",
    ),
    ...announcementsOf(
      own,
      ({ assist }) => assist && tr("{player} assists you.", { player: assist.by }),
      "assisted",
    ),
    ...announcementsOf(asked, ({ faction }) =>
      tr("A request for help from {faction}.", { faction: records.nameOf("faction", faction) }),
    ),
    ...announcementsOf(offers, ({ faction }) =>
      tr("An offer from {faction}.", { faction: records.nameOf("faction", faction) }),
    ),
    ...announcementsOf(dilemmas, ({ title }) => labelled(tr("Before the council"), title)),
    ...announcementsOf(built, () => tr("A project of yours is finished.")),
    ...announcementsOf(records.all("scar"), ({ text }) =>
      labelled(tr("The community takes a Scar"), text),
    ),
    ...announcementsOf(records.all("crisis"), ({ name }) =>
      tr("A crisis: {crisis}.", { crisis: name }),
    ),
  ];
}
