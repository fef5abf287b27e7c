import { useClient } from "../../../connection";
import { rollAnnouncements } from "../../../features/actions/announcements";
import { changeTime, isOpen } from "../../../features/actions/stages";
import { announcementsOf } from "../../../features/attention/announcements";
import { ThreatGauges } from "../../../features/clocks/Gauges";
import { Briefing } from "../../../features/factions/Brief";
import { mapPage } from "../../../features/map/mapTab";
import { type Attention, useAttention } from "../../../phone/attention";
import { Notice, NowPage } from "../../../phone/NowPage";
import { PhonePages } from "../../../phone/PhonePages";
import { Card, CommandButton, Opener, Section, StoredOpener } from "../../../widgets";
import { counted, diceCount } from "../../../widgets/words";
import { FightMoves, HeldRolls, InitiativeEdge } from "../fight/FightRolls";
import { Order, statusOf } from "../fight/Order";
import { HunterPage } from "../hunter/HunterPage";
import { ReadyHunters, SheetForm } from "../hunter/Making";
import { ProfileOf } from "../marks";
import { AskForm } from "../moves/Asking";
import { SideMoves } from "../moves/SideMoves";
import {
  type Action,
  edgeOf,
  type Fight,
  type Hunter,
  hasAMove,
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
  const calling = own.filter((action) => hasAMove(action, placeOf(action, seat)));
  const turn = fight?.up === seat ? [{ id: `turn ${fight.turn}` }] : [];
  const unrolled = fight?.combatants.filter(({ id, total }) => id === seat && total === null) ?? [];
  const attention = useAttention({
    announcements: [
      ...rollAnnouncements(own, (action) => resultOf(action, placeOf(action, seat))),
      ...announcementsOf(turn, () => "Your turn."),
      ...announcementsOf(unrolled, () => "Roll initiative."),
    ],
    asks: [...calling, ...turn, ...unrolled],
    leads: [{ id: hunter?.name ?? "" }, ...own.filter(isOpen)],
  });
  // The main button is for held dice first, then the fight, which holds everyone up, then a roll.
  const inFight = turn.length + unrolled.length > 0;
  const lead =
    calling.find(({ stage }) => stage === "rolled") ?? (inFight ? undefined : calling[0]);
  const open = [...new Set([...(lead ? [lead] : []), ...own.filter(isOpen)])];
  const last = lastOf(own);
  const making = !hunter && attention.playing && game.status !== "ended";
  const now = (
    <NowPage
      attention={attention}
      untilItBegins={hunter ? `${hunter.name} is ready. Look them over under Hunter.` : ""}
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
            <Notice title="Who are you?">
              Take a ready hunter, or make your own from your rulebook.
            </Notice>
            <ReadyHunters seat={seat} />
          </>
        )
      }
    />
  );
  const thumb = making ? (
    <StoredOpener name="hunter" class="primary" title="Make your own hunter">
      <SheetForm seat={seat} />
    </StoredOpener>
  ) : (
    hunter && attention.canAct && <Thumb hunter={hunter} lead={lead} attention={attention} />
  );
  const sheet = hunter ? (
    <HunterPage hunter={hunter} />
  ) : (
    <p class="empty">You have no hunter yet.</p>
  );
  return (
    <PhonePages
      attention={attention}
      gauges={<Gauges hunter={hunter} fight={fight} />}
      thumb={(attention.page === "Now" || attention.page === "Hunter") && thumb}
      now={now}
      pages={[
        { id: "Hunter", name: "Hunter", icon: "sheet", content: sheet },
        ...mapPage(records),
        { id: "Band", name: "Band", icon: "people", content: <Band /> },
      ]}
    />
  );
}

/** The outcome is the tester's, so a defender hears only their own hits. */
function resultOf({ sides, outcome }: Action, place: number): string | null {
  const side = sides[place];
  if (!side?.dice) return null;
  const hits = counted(side.hits, "hit");
  return outcome && place === 0 ? `${hits}: ${OUTCOMES[outcome]}` : hits;
}

function lastOf(actions: Action[]): Action | undefined {
  const [settled] = actions
    .filter(({ stage }) => stage === "settled")
    .sort((a, b) => changeTime(b) - changeTime(a));
  const declined = actions.filter(({ stage }) => stage === "declined").pop();
  return declined && declined.at >= (settled?.settled_at ?? 0) ? declined : settled;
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
      Roll initiative: {diceCount(fighter.value)}
    </CommandButton>
  ) : fight?.up === hunter.id && onNow ? (
    <CommandButton class="primary" command={{ type: "fight.next", turn: fight.turn }}>
      End my turn
    </CommandButton>
  ) : (
    <StoredOpener name="test" class="primary" title="Ask for a test">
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
      kicker={fight.round ? `${fight.name} · Round ${fight.round}` : fight.name}
      title={mine ? "Your turn" : statusOf(fight)}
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
      <ul class="gauges stock lined" aria-label="Your hunter">
        <li class={`clipped turn ${mine ? "up-now" : ""}`}>
          {mine ? "Your turn" : fight ? statusOf(fight) : hunter.name}
        </li>
        <li class="luck" data-resource="edge">
          <b>{edgeOf(records, seat)}</b> Edge
        </li>
        <li data-resource="xp">
          <b>{records.get("fortune", seat)?.xp}</b> XP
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
      <Section title="Hunters">
        {!hunters.length && <p class="empty">Nobody has a hunter yet.</p>}
        <ul class="list">
          {hunters.map(({ id, name, sheet, ratings }) => (
            <li key={id}>
              <span class="grow">
                <b>{name}</b> · {records.get("seat", id)?.name}
                <small>{[`${edgeOf(records, id)} Edge`, ...sheet.skills].join(" · ")}</small>
              </span>
              <Opener class="small" title={name} label={`Profile of ${name}`} button="Profile">
                <ProfileOf ratings={ratings} />
              </Opener>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
