import { useClient } from "../../../connection";
import { rollAnnouncements } from "../../../features/actions/announcements";
import { changeTime, isOpen, isOver } from "../../../features/actions/stages";
import { announcementsOf } from "../../../features/attention/announcements";
import { ThreatGauges } from "../../../features/clocks/Gauges";
import { Briefing } from "../../../features/factions/Brief";
import { mapPage } from "../../../features/map/mapTab";
import { rich, tr, trn } from "../../../i18n";
import { type Attention, useAttention } from "../../../phone/attention";
import { Notice, NowPage } from "../../../phone/NowPage";
import { PhonePages } from "../../../phone/PhonePages";
import {
  Card,
  CommandButton,
  dotted,
  ListItem,
  labelled,
  Opener,
  Section,
  StoredOpener,
} from "../../../widgets";
import { FightMoves, HeldRolls, InitiativeEdge } from "../fight/FightRolls";
import { nameAndRound, Order, statusOf } from "../fight/Order";
import { HunterPage } from "../hunter/HunterPage";
import { ReadyHunters, SheetForm } from "../hunter/Making";
import { hitCount, ProfileOf } from "../marks";
import { AskForm } from "../moves/Asking";
import { SideMoves } from "../moves/SideMoves";
import {
  type Action,
  edgeOf,
  type Fight,
  type Hunter,
  huntersInPlay,
  OUTCOMES,
  placeOf,
  readyHunter,
} from "../terms";
import { TestCard } from "./TestCard";

export default function Phone() {
  const { records, seat, game } = useClient();
  const hunter = readyHunter(records, seat);
  const fight = records.one("fight");
  const own = records.all("action").filter((action) => placeOf(action, seat) >= 0);
  const calling = own.filter((action) => action.to_move.includes(placeOf(action, seat)));
  const turn = fight?.up === seat ? [{ id: `turn ${fight.turn}` }] : [];
  const unrolled = fight?.combatants.filter(({ id, total }) => id === seat && total === null) ?? [];
  const attention = useAttention({
    announcements: [
      ...rollAnnouncements(own, (action) => resultOf(action, placeOf(action, seat))),
      ...announcementsOf(turn, () => tr("Your turn.")),
      ...announcementsOf(unrolled, () => tr("Roll initiative.")),
    ],
    asks: [...calling, ...turn, ...unrolled],
    leads: [{ id: hunter?.name ?? "" }, ...own.filter(isOpen)],
  });
  // The main button is for held dice first, then the fight, which holds everyone up, then a roll.
  const inFight = turn.length + unrolled.length > 0;
  const lead =
    calling.find(({ stage }) => stage === "rolled") ?? (inFight ? undefined : calling[0]);
  const open = [...new Set([...(lead ? [lead] : []), ...own.filter(isOpen)])];
  const [last] = own.filter(isOver).sort((a, b) => changeTime(b) - changeTime(a) || b.at - a.at);
  const making = !hunter && attention.playing && game.status !== "ended";
  const now = (
    <NowPage
      attention={attention}
      untilItBegins={
        hunter ? tr("{hunter} is ready. Look them over under Hunter.", { hunter: hunter.name }) : ""
      }
      moves={
        hunter &&
        open.map((each) => (
          <TestCard key={each.id} action={each} hunter={hunter} leading={each === lead} />
        ))
      }
      laterMoves={
        <>
          {fight && <FightCard fight={fight} />}
          {hunter && last && <TestCard action={last} hunter={hunter} />}
        </>
      }
      aboveAlerts={
        making && (
          <>
            <Notice title={tr("Who are you?")}>
              {tr("Take a ready hunter, or make your own from your rulebook.")}
            </Notice>
            <ReadyHunters seat={seat} />
          </>
        )
      }
    />
  );
  const thumb = making ? (
    <StoredOpener name="hunter" class="primary" title={tr("Make your own hunter")}>
      <SheetForm seat={seat} />
    </StoredOpener>
  ) : (
    hunter && attention.canAct && <Thumb hunter={hunter} lead={lead} attention={attention} />
  );
  const sheet = hunter ? (
    <HunterPage hunter={hunter} />
  ) : (
    <p class="empty">{tr("You have no hunter yet.")}</p>
  );
  return (
    <PhonePages
      attention={attention}
      gauges={<Gauges hunter={hunter} fight={fight} />}
      thumb={(attention.page === "Now" || attention.page === "Hunter") && thumb}
      now={now}
      pages={[
        { id: "Hunter", name: tr("Hunter"), icon: "sheet", content: sheet },
        ...mapPage(records),
        { id: "Band", name: tr("Band"), icon: "people", content: <Band /> },
      ]}
    />
  );
}

/** The outcome is the tester's, so a defender hears only their own hits. */
function resultOf({ sides, outcome }: Action, place: number): string | null {
  const side = sides[place];
  if (!side?.dice) return null;
  const hits = hitCount(side.hits);
  return outcome && place === 0 ? labelled(hits, OUTCOMES[outcome]) : hits;
}

function Thumb(props: { hunter: Hunter; lead?: Action; attention: Attention }) {
  const { hunter, lead, attention } = props;
  const fight = useClient().records.one("fight");
  const fighter = fight?.combatants.find(({ id }) => id === hunter.id);
  const onNow = attention.page === "Now";
  return lead && onNow ? (
    <SideMoves action={lead} place={placeOf(lead, hunter.id)} />
  ) : fighter?.total === null && onNow ? (
    <CommandButton class="primary" command={{ type: "initiative.roll" }}>
      {trn("Roll initiative: {count} die", "Roll initiative: {count} dice", fighter.value)}
    </CommandButton>
  ) : fight?.up === hunter.id && onNow ? (
    <CommandButton class="primary" command={{ type: "fight.next", turn: fight.turn }}>
      {tr("End my turn")}
    </CommandButton>
  ) : (
    <StoredOpener name="test" class="primary" title={tr("Ask for a test")}>
      <AskForm hunter={hunter} onSent={() => attention.turnTo("Now")} />
    </StoredOpener>
  );
}

function FightCard({ fight }: { fight: Fight }) {
  const { seat } = useClient();
  const fighter = fight.combatants.find(({ id }) => id === seat);
  const mine = fight.up === seat;
  return (
    <Card
      tone={mine || fighter?.total === null ? "calling" : undefined}
      kicker={nameAndRound(fight)}
      title={mine ? tr("Your turn") : statusOf(fight)}
    >
      <HeldRolls />
      {fighter && <InitiativeEdge fight={fight} who={fighter} />}
      {fighter && (
        <div class="row fill">
          <FightMoves who={fighter} />
        </div>
      )}
      <Order fight={fight} />
    </Card>
  );
}

function Gauges({ hunter, fight }: { hunter?: Hunter; fight?: Fight }) {
  const { records, seat } = useClient();
  const mine = fight?.up === seat;
  return hunter ? (
    <>
      <ThreatGauges />
      <ul class="gauges stock lined" aria-label={tr("Your hunter")}>
        <li class={`clipped turn ${mine ? "up-now" : ""}`}>
          {mine ? tr("Your turn") : fight ? statusOf(fight) : hunter.name}
        </li>
        <li class="luck" data-resource="edge">
          {rich("<b>{edge}</b> Edge", { edge: edgeOf(records, seat) })}
        </li>
        <li data-resource="xp">
          {rich("<b>{xp}</b> XP", { xp: records.get("fortune", seat)?.xp })}
        </li>
      </ul>
    </>
  ) : null;
}

function Band() {
  const { records } = useClient();
  const hunters = huntersInPlay(records);
  return (
    <>
      <Briefing />
      <Section title={tr("Hunters")}>
        {!hunters.length && <p class="empty">{tr("Nobody has a hunter yet.")}</p>}
        <ul class="list">
          {hunters.map(({ id, name, sheet, ratings }) => (
            <ListItem
              key={id}
              title={<b>{name}</b>}
              beside={`· ${records.nameOf("seat", id)}`}
              note={dotted(tr("{edge} Edge", { edge: edgeOf(records, id) }), ...sheet.skills)}
            >
              <Opener class="small" title={name} verb={tr("Profile")}>
                <ProfileOf ratings={ratings} />
              </Opener>
            </ListItem>
          ))}
        </ul>
      </Section>
    </>
  );
}
