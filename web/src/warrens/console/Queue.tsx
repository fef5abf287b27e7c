import { useLink } from "../../connection/hooks";
import { EndGame } from "../../console/EndGame";
import { CallCard, OutageCard } from "../../console/Summons";
import { EndingCard } from "../../player/Ending";
import { WalkInCard } from "../../player/Teammates";
import { Card, Section } from "../../widgets/Card";
import { Do } from "../../widgets/Do";
import { counted } from "../../widgets/words";
import { Options } from "../Dilemma";
import { type Action, isOpen } from "../terms";
import { CrisisCard } from "./Crisis";
import { Ruling } from "./Ruling";
import { UnderWay } from "./UnderWay";

export function useQueue() {
  const { records, game } = useLink();
  const open = game.status === "ended" ? [] : records.all("action").filter(isOpen);
  const rulings = open
    .filter(needsGm)
    .sort((a, b) => (a.rolled_at ?? a.at) - (b.rolled_at ?? b.at));
  const crises = game.status === "ended" ? [] : records.all("crisis");
  const calls = records.all("call");
  const walkIns = records.all("seat").filter((seat) => seat.status === "waiting");
  const waiting = rulings.length + crises.length + calls.length + walkIns.length;
  return { open, rulings, crises, calls, walkIns, waiting };
}

function needsGm(action: Action): boolean {
  if (action.waiting_on) return false;
  if (!action.accepted) return action.price === null;
  return action.stage === "proposed" || (action.stage === "rolled" && action.settles_at === null);
}

export function Queue({
  open,
  rulings,
  crises,
  calls,
  walkIns,
  waiting,
}: ReturnType<typeof useQueue>) {
  const { records, game } = useLink();
  const phase = records.one("phase");
  const elsewhere = open.filter((action) => !needsGm(action));
  const lapse = open.length > 0 && (
    <Do
      class={phase?.phase === "reckoning" ? "small" : "plain small"}
      command={{ type: "action.lapse_all" }}
    >
      Lapse {counted(open.length, "open action")}
    </Do>
  );
  return (
    <>
      <Section title={waiting ? `Waiting for you: ${waiting}` : "Waiting for you"} aside={lapse}>
        {game.stalled_at !== null && game.status === "paused" && <OutageCard />}
        <EndingCard />
        {crises.map((crisis) => (
          <CrisisCard key={crisis.id} crisis={crisis} />
        ))}
        {calls.map((call) => (
          <CallCard key={call.id} call={call} />
        ))}
        {rulings.map((action, place) => (
          <Ruling key={action.id} action={action} first={place === 0} />
        ))}
        {walkIns.map((seat) => (
          <WalkInCard key={seat.id} seat={seat} />
        ))}
        {!waiting && game.status !== "ended" && <Calm />}
      </Section>
      {elsewhere.length > 0 && (
        <Section title="With the players">
          <ul class="list">
            {elsewhere.map((action) => (
              <UnderWay key={action.id} action={action} />
            ))}
          </ul>
        </Section>
      )}
      {game.status !== "ended" && <Council />}
    </>
  );
}

function Calm() {
  const { records, game, presence } = useLink();
  if (records.one("phase")?.phase === "finale") {
    return (
      <Card tone="calling" title="The last round is over">
        <EndGame primary words="Choose an ending" />
      </Card>
    );
  }
  if (game.status !== "lobby") return <p class="empty">Nothing needs a ruling.</p>;
  const players = records
    .all("seat")
    .filter((seat) => seat.role === "player" && seat.status !== "revoked");
  const here = players.filter((seat) => presence.seats[seat.id]).length;
  return (
    <Card kicker="Before the game" title={game.title}>
      <p>
        {here} of {counted(players.length, "player")} connected. Start when the room is ready:
        latecomers can join at any time.
      </p>
    </Card>
  );
}

function Council() {
  const dilemma = useLink()
    .records.all("dilemma")
    .find((each) => each.status === "open");
  if (!dilemma) return null;
  const choose = (option: number) => (
    <Do
      label={`The council chooses: ${dilemma.options[option]?.label}`}
      command={{ type: "dilemma.decide", dilemma: dilemma.id, option }}
    >
      The council chooses
    </Do>
  );
  return (
    <Section title="Before the council">
      <Card title={dilemma.title}>
        <p>{dilemma.text}</p>
        <Options dilemma={dilemma} under={choose} />
      </Card>
    </Section>
  );
}
