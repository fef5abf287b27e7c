import { useLink } from "../../connection/hooks";
import { EndGame } from "../../console/EndGame";
import { RequestQueue } from "../../console/RequestQueue";
import { type Request, useDesk } from "../../console/requests";
import { OutageCard, summons } from "../../console/Summons";
import { VotesUnderWay } from "../../console/Votes";
import { Afterwards } from "../../debrief/Afterwards";
import { EndingCard } from "../../player/Ending";
import { Card, Section } from "../../widgets/Card";
import { Button, Do } from "../../widgets/Do";
import { Opener } from "../../widgets/Sheet";
import { counted } from "../../widgets/words";
import { type Action, isOpen } from "../terms";
import { Council } from "./Council";
import { CrisisCard } from "./Crisis";
import { Ruling } from "./Ruling";
import { UnderWay } from "./UnderWay";

export function useRequests(): Request[] {
  const { records, game } = useLink();
  if (game.status === "ended") return summons(records);
  const crises = records.all("crisis").map(
    (crisis): Request => ({
      about: "crisis",
      id: crisis.id,
      faction: null,
      at: null,
      urgent: true,
      what: "Crisis",
      text: crisis.name,
      card: ({ aside }) => <CrisisCard crisis={crisis} aside={aside} />,
    }),
  );
  const rulings = records
    .all("action")
    .filter((action) => isOpen(action) && needsGm(action))
    .map(
      (action): Request => ({
        about: "action",
        id: action.id,
        faction: action.faction,
        at: action.rolled_at ?? action.at,
        what: action.stage === "rolled" ? "Settle" : action.accepted ? "Stakes" : "Price",
        text: action.text,
        card: (slot) => <Ruling action={action} slot={slot} />,
      }),
    );
  return [...crises, ...summons(records), ...rulings];
}

function needsGm(action: Action): boolean {
  if (action.waiting_on) return false;
  if (!action.accepted) return action.price === null;
  return action.stage === "proposed" || (action.stage === "rolled" && action.settles_at === null);
}

export function Queue({ requests }: { requests: Request[] }) {
  const { records, game } = useLink();
  const { shows } = useDesk();
  const over = game.status === "ended";
  const open = over ? [] : records.all("action").filter(isOpen);
  const elsewhere = open.filter((action) => !needsGm(action) && shows(action.faction));
  const notices = (
    <>
      {game.stalled_at !== null && game.status === "paused" && <OutageCard />}
      <EndingCard />
      {over ? <Afterwards /> : <VotesUnderWay />}
      {open.length > 0 && records.one("phase")?.phase === "reckoning" && <Lapse open={open} />}
    </>
  );
  return (
    <>
      <RequestQueue requests={requests} notices={notices} calm={!over && <Calm />} />
      {elsewhere.length > 0 && (
        <Section title="With the players">
          <ul class="list">
            {elsewhere.map((action) => (
              <UnderWay key={action.id} action={action} />
            ))}
          </ul>
        </Section>
      )}
      {!over && <Council />}
    </>
  );
}

/** Offered only in the reckoning, which cannot end while an action is open. */
function Lapse({ open }: { open: Action[] }) {
  const link = useLink();
  const rolled = open.filter((action) => action.stage === "rolled" && !action.waiting_on);
  const words = `Lapse ${counted(open.length, "open action")}`;
  const settle = () => {
    for (const { id } of rolled) void link.send({ type: "action.settle", action: id });
  };
  if (!rolled.length) return <Do command={{ type: "action.lapse_all" }}>{words}</Do>;
  return (
    <Opener title={words} button={`${words}…`}>
      {() => (
        <>
          <p>
            {counted(rolled.length, "action has", "actions have")} been rolled. Lapsing wipes the
            dice, with whatever they won or cost.
          </p>
          <Button class="primary" off={link.outbox.size > 0} onClick={settle}>
            Settle the rolled ones as suggested
          </Button>
          <Do class="grave" command={{ type: "action.lapse_all" }}>
            Lapse them all
          </Do>
        </>
      )}
    </Opener>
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
