import { useClient } from "../../../connection";
import { diceAndOutcome, rollAnnouncements } from "../../../features/actions/announcements";
import { isOpen } from "../../../features/actions/stages";
import { announcementsOf } from "../../../features/attention/announcements";
import { ThreatGauges } from "../../../features/clocks/Gauges";
import { mapPage } from "../../../features/map/mapTab";
import { richn, tr, trn } from "../../../i18n";
import { type Attention, useAttention } from "../../../phone/attention";
import { NowPage } from "../../../phone/NowPage";
import { type Alert, alertsOf } from "../../../phone/nowSection";
import { PhonePages } from "../../../phone/PhonePages";
import { Card } from "../../../widgets";
import { Builder, NextStep, useStep } from "../crew/Builder";
import { CrewSheet } from "../crew/CrewSheet";
import { Mark } from "../marks";
import { ChoosePlan, needsAPlan, Pay, Roll } from "../moves/Jobs";
import { CurrentWork, LastRoll, Pending } from "../moves/Pending";
import { lastRoll, MODES, OUTCOMES, type Sheet, useSheet } from "../terms";
import { Reaches } from "./Reaches";

export default function Phone() {
  const { records, me } = useClient();
  const sheet = useSheet(me.faction);
  const [step] = useStep(me.faction);
  const [actions, traded] = [sheet?.actions ?? [], sheet?.renown?.traded];
  const attention = useAttention({
    happened: sheet ? happenedTo(sheet) : [],
    announcements: [
      ...rollAnnouncements(
        actions.filter(({ by_seat }) => by_seat === me.id),
        diceAndOutcome(OUTCOMES),
      ),
      ...announcementsOf(sheet?.entanglements ?? [], () => tr("Your crew has an entanglement.")),
      ...announcementsOf(
        sheet?.jobs ?? [],
        ({ stage }) => stage === "paid" && tr("Your job is paid."),
      ),
      ...(traded
        ? [{ id: `traded ${sheet?.id} ${traded}`, words: tr("Your Rep is traded in.") }]
        : []),
    ],
    asks: sheet
      ? [
          ...sheet.entanglements,
          ...sheet.toClaim,
          ...actions.filter((each) => each.handed_over && isOpen(each)),
        ]
      : [],
    leads: [
      { id: sheet?.crew.ready ? sheet.flag.mode : `step ${step}` },
      ...[...actions.filter(isOpen), lastRoll(actions)].flatMap((each) =>
        each?.by_seat === me.id ? each : [],
      ),
    ],
  });
  const crew = sheet?.crew.ready ? (
    <CrewSheet sheet={sheet} />
  ) : (
    <p class="empty">{tr("The sheet appears here once the crew is made.")}</p>
  );
  return (
    <PhonePages
      attention={attention}
      gauges={<Gauges sheet={sheet} />}
      thumb={sheet && <Thumb sheet={sheet} attention={attention} />}
      now={sheet && <Now sheet={sheet} attention={attention} />}
      pages={[
        { id: "Crew", name: tr("Crew"), icon: "sheet", content: crew },
        ...mapPage(records),
        { id: "Reaches", name: tr("Reaches"), icon: "people", content: <Reaches /> },
      ]}
    />
  );
}

function Now({ sheet, attention }: { sheet: Sheet; attention: Attention }) {
  if (!sheet.crew.ready) {
    return (
      <NowPage attention={attention} untilItBegins="" aboveAlerts={<Builder sheet={sheet} />} />
    );
  }
  return (
    <NowPage
      attention={attention}
      untilItBegins={tr("Your crew is made. Look it over under Crew.")}
      moves={<Pending sheet={sheet} />}
      laterMoves={<LastRoll sheet={sheet} />}
    >
      {attention.canAct && <CurrentWork sheet={sheet} />}
    </NowPage>
  );
}

function Thumb({ sheet, attention }: { sheet: Sheet; attention: Attention }) {
  const { game } = useClient();
  const { page, playing, canAct, turnTo } = attention;
  if (!sheet.crew.ready) {
    return playing && page === "Now" && game.status !== "ended" ? <NextStep sheet={sheet} /> : null;
  }
  if (!canAct || (page !== "Now" && page !== "Crew")) return null;
  if (sheet.job && needsAPlan(sheet)) return <ChoosePlan sheet={sheet} job={sheet.job} />;
  return (
    <Roll
      primary={sheet.flag.mode !== "downtime"}
      sheet={sheet}
      purpose="act"
      title={tr("Make a roll")}
      onSent={() => turnTo("Now")}
    />
  );
}

function Gauges({ sheet }: { sheet: Sheet | undefined }) {
  if (!sheet?.crew.ready) return null;
  const { coin, renown, flag, overview } = sheet;
  return (
    <>
      <ThreatGauges />
      <ul class="gauges stock lined" aria-label={tr("Your crew")}>
        <li data-resource="coin">
          <Mark of="coin" /> {richn("<b>{count}</b> Coin", "<b>{count}</b> Coin", coin)}
        </li>
        <li data-resource="rep">
          <Mark of="rep" /> {richn("<b>{count}</b> Rep", "<b>{count}</b> Rep", renown?.rep ?? 0)}
        </li>
        <li class={overview.at_war ? "at-war" : ""}>
          {overview.at_war ? tr("{doing}, at war", { doing: MODES[flag.mode] }) : MODES[flag.mode]}
        </li>
      </ul>
    </>
  );
}

function happenedTo({ jobs, renown }: Sheet): Alert[] {
  const paid = alertsOf(
    jobs.filter(({ stage }) => stage === "paid"),
    (job) => (
      <Card tone="good" kicker={tr("Paid")} title={job.name}>
        <Pay of={job} />
      </Card>
    ),
    (job) => job.turned_at,
  );
  if (!renown?.traded) return paid;
  const card = (
    <Card tone="good" kicker={tr("Everyone knows your name")} title={tr("Your Rep is traded in")}>
      <p>
        {trn(
          "A GM owes you a boon. Your enemies back off a step, and every job now pays {count} more Coin.",
          "A GM owes you a boon. Your enemies back off a step, and every job now pays {count} more Coin.",
          renown.traded,
        )}
      </p>
    </Card>
  );
  return [...paid, { id: `traded ${renown.traded}`, at: Number.MAX_SAFE_INTEGER, card }];
}
