import { useClient } from "../../../connection";
import { diceAndOutcome, rollAnnouncements } from "../../../features/actions/announcements";
import { changeTime, isOpen } from "../../../features/actions/stages";
import { announcementsOf } from "../../../features/attention/announcements";
import { TagDialog } from "../../../features/characters/TagDialog";
import { ThreatGauges } from "../../../features/clocks/Gauges";
import { mapPage } from "../../../features/map/mapTab";
import { number, tr, trc } from "../../../i18n";
import { type Attention, useAttention } from "../../../phone/attention";
import { NowPage } from "../../../phone/NowPage";
import { alertsOf } from "../../../phone/nowSection";
import { PhonePages } from "../../../phone/PhonePages";
import { Button, Card, ChipRow, Chips, dotted, labelled } from "../../../widgets";
import { Hiring } from "../file/Hiring";
import { PersonnelFile } from "../file/PersonnelFile";
import { Calm, Revealed } from "../marks";
import { DebtMoves } from "../moves/DebtMoves";
import { StateGoal } from "../moves/Goal";
import { LastRoll, lastRollOf, Pending } from "../moves/Pending";
import { credits, type File, fileOf, OUTCOMES, staffOf, useHandbook, useShownName } from "../terms";
import { Scanned, Staff } from "./Staff";

const NERVES = {
  steady: trc("after a Panic roll", "steady"),
  suppressed: trc("after a Panic roll", "suppressed"),
  panicked: trc("after a Panic roll", "panicked"),
};

export default function Phone() {
  const { records, me } = useClient();
  const file = fileOf(records, me.id);
  const asks = file
    ? [
        ...file.blows,
        ...file.panics.filter(({ stage }) => stage === "called"),
        ...file.transfers.filter(({ payer }) => payer === me.id),
        ...staffOf(records, me.faction).filter(
          ({ id, condition }) => condition === (id === me.id ? "dying" : "sealed"),
        ),
      ]
    : [];
  const insolventAt = file?.badge.insolvent_at ?? null;
  const attention = useAttention({
    happened: [
      ...alertsOf(records.all("reading"), (reading) => (
        <Card
          kicker={tr("{checker} checks for vital signs", { checker: reading.by })}
          title={reading.name}
        >
          <Revealed of={reading} />
        </Card>
      )),
      ...alertsOf(
        records.all("payslip").flatMap(({ id, at, paid }) => {
          const off = paid[file?.badge.file ?? ""];
          return off === undefined ? [] : { id, at, off };
        }),
        ({ off }) => (
          <Card tone="good" kicker={tr("Payslip")} title={tr("The contract is closed")}>
            <p>
              {off
                ? tr("{credits} has come off your Debt. The Company thanks you.", {
                    credits: credits(off),
                  })
                : tr("Nothing has come off your Debt. The Company thanks you.")}
            </p>
          </Card>
        ),
      ),
      ...(insolventAt === null
        ? []
        : [{ id: `insolvent ${insolventAt}`, at: insolventAt, card: <Insolvency /> }]),
    ],
    announcements: [
      ...rollAnnouncements(file?.actions ?? [], diceAndOutcome(OUTCOMES)),
      ...announcementsOf(
        file?.panics ?? [],
        ({ dice, nerve }) =>
          nerve && tr("You rolled {result}.", { result: labelled(dice.join(", "), NERVES[nerve]) }),
        "rolled",
      ),
      ...announcementsOf(asks, () => tr("Something needs you.")),
      ...announcementsOf(records.all("reading"), ({ by, name }) =>
        tr("{checker} checks {fallen} for vital signs.", { checker: by, fallen: name }),
      ),
      ...announcementsOf(records.all("payslip"), () => tr("The contract is closed.")),
      ...(file?.badge.insolvent ? [{ id: "insolvent", words: tr("You are Insolvent.") }] : []),
    ],
    asks,
    leads: file
      ? [
          { id: file.health.condition },
          ...file.actions.filter(isOpen),
          ...[lastRollOf(file)].flatMap((each) => each ?? []),
          ...records.all("reading").slice(-1),
        ]
      : [],
  });
  const { page, canAct, turnTo } = attention;
  const owes = file?.blows.length || file?.panics.some(({ stage }) => stage === "called");
  // While a Hindrance or a Panic roll waits on the Now page, no other button competes with it.
  const roomForIt = page === "File" || (page === "Now" && !owes);
  const thumb =
    file &&
    canAct &&
    file.health.is_up &&
    roomForIt &&
    (owes ? (
      <Button class="primary" onClick={() => turnTo("Now")}>
        {tr("Something needs you")}
      </Button>
    ) : (
      <StateGoal file={file} onSent={() => turnTo("Now")} />
    ));
  const paperwork = file ? (
    <PersonnelFile file={file} editable={canAct && file.health.is_up} />
  ) : (
    <p class="empty">{tr("Your file appears here once you have a character.")}</p>
  );
  return (
    <PhonePages
      attention={attention}
      gauges={<Gauges file={file} />}
      thumb={thumb}
      now={<Now file={file} attention={attention} />}
      pages={[
        { id: "File", name: tr("File"), icon: "sheet", content: paperwork },
        { id: "Staff", name: tr("Staff"), icon: "people", content: <Staff /> },
        ...mapPage(records),
      ]}
    >
      <TagDialog>{(tag) => <Scanned tag={tag} />}</TagDialog>
    </PhonePages>
  );
}

function Insolvency() {
  return (
    <Card tone="danger" kicker={tr("A notice from the Company")} title={tr("You are Insolvent")}>
      <p>
        {tr("Your Debt is past {credits}. Expect to hear from us.", {
          credits: credits(useHandbook().rules.insolvent),
        })}
      </p>
    </Card>
  );
}

function Now({ file, attention }: { file?: File; attention: Attention }) {
  const { seat, game } = useClient();
  // What has happened since must not be pushed off the screen by an old roll.
  const last = file && lastRollOf(file);
  const rolledAt = last ? changeTime(last) : 0;
  const overtaken = attention.alerts.some(({ at }) => at > rolledAt);
  const lastRoll = file && file.health.condition !== "dead" && <LastRoll file={file} />;
  const vacant = !file || file.health.condition === "dead";
  const settledIn = file?.character.tried || game.status !== "lobby";
  const hiring = attention.playing && (vacant || !file.character.tried) && (
    <Card
      tone={vacant ? "calling" : undefined}
      kicker={vacant ? tr("Situation vacant") : tr("You have signed on as")}
      title={vacant ? tr("The Company is hiring") : file.character.name}
    >
      {vacant ? (
        <p>
          {file
            ? tr("{character}’s position has become available.", { character: file.character.name })
            : tr("Make your character.")}
        </p>
      ) : (
        <Summary file={file} />
      )}
      {vacant || !settledIn ? (
        <Hiring seat={seat} file={file} />
      ) : (
        <details>
          <summary>{tr("Change character, before you first roll")}</summary>
          <Hiring seat={seat} file={file} />
        </details>
      )}
    </Card>
  );
  return (
    <NowPage
      attention={attention}
      untilItBegins={vacant ? "" : tr("Look your character over under File.")}
      moves={file && <Pending file={file} />}
      laterMoves={!overtaken && lastRoll}
      aboveAlerts={!(file && vacant) && hiring}
    >
      {file && vacant && hiring}
      {overtaken && lastRoll}
      {file && attention.canAct && file.health.is_up && <DebtMoves file={file} />}
    </NowPage>
  );
}

function Summary({ file: { character, traits } }: { file: File }) {
  const { species, history, job } = character.sheet;
  const shown = useShownName();
  return (
    <>
      <p class="muted">{dotted(...[species, history, job].map(shown))}</p>
      <ChipRow words={traits.map(({ name }) => shown(name))} />
    </>
  );
}

function Gauges({ file }: { file?: File }) {
  if (!file) return null;
  const { debt, insolvent } = file.badge;
  const { calm } = file.account;
  return (
    <>
      <ThreatGauges />
      <ul class="gauges vitals typed" aria-label={tr("Your character")}>
        <li data-resource="calm">
          {tr("Calm")} <b>{calm}</b> <Calm of={calm} />
        </li>
        <li data-resource="debt">
          {insolvent ? <span class="stamp">{tr("Owes")}</span> : tr("Owes")} <b>{number(debt)}</b>
        </li>
      </ul>
      {file.health.hindrances.length > 0 && (
        <p class="gauges chips small">
          <Chips tone="danger" words={file.health.hindrances} />
        </p>
      )}
    </>
  );
}
