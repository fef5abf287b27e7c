import { useEffect, useMemo, useState } from "preact/hooks";
import { useLink } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";
import { Card } from "../widgets/Card";
import { Button, Do } from "../widgets/Do";
import { Flag } from "../widgets/Emblem";
import { Opener } from "../widgets/Sheet";
import { orderedReplay, type Place, type Reel, recordsAt, usePlace } from "./reel";
import { momentIn, Slider } from "./Slider";
import { sideOf } from "./sides";
import { ownCard, useWriteUp } from "./useWriteUp";

/** A GM's part once the game is over, in the order in which a room enjoys it. */
export function Afterwards() {
  const link = useLink();
  const [ending, replay] = [link.records.one("ending"), orderedReplay(link)];
  if (!ending) return null;
  return (
    <>
      <Goals ending={ending} />
      <Card kicker="The replay">
        {replay ? (
          <Fetched replay={replay} />
        ) : (
          <div class="row">
            <p class="grow muted">The clocks, the map and the news, as the room saw them.</p>
            <Do command={{ type: "replay.show" }}>Replay on the projector</Do>
          </div>
        )}
      </Card>
      <Card kicker="The debrief">
        <p class="muted">
          {ending.shared
            ? "Players can read it on their phones, and keep it as a PDF."
            : "It tells what every faction had and did, so reveal any secret goals first."}
        </p>
        <div class="row">
          <Do command={{ type: "debrief.share", shared: !ending.shared }}>
            {ending.shared ? "Close it to players" : "Open it to players"}
          </Do>
          <a class="button" href={`/seat/${ownCard()}/debrief`} target="_blank" rel="noreferrer">
            Read the debrief
          </a>
        </div>
      </Card>
    </>
  );
}

function Goals({ ending }: { ending: Kinds["ending"] }) {
  const { records } = useLink();
  const personal = new Set(
    records.all("part").flatMap(({ id, goal }) => {
      const seat = goal ? records.get("seat", id) : undefined;
      return seat?.banner ?? seat?.faction ?? [];
    }),
  );
  const sides = new Set(records.all("faction").map(({ id, banner }) => banner ?? id));
  const briefs = [...sides]
    .flatMap((id) => records.get("brief", id) ?? [])
    .filter(({ id, secret_goal }) => secret_goal || personal.has(id));
  const revealed = (id: string) => ending.goals.find((goal) => goal.faction === id);
  if (!briefs.length) return null;
  return (
    <Card kicker="Secret goals: ask each faction how it fared">
      <ul class="stack">
        {briefs.map(({ id: faction, secret_goal }) => {
          const [side, goal] = [sideOf(records, faction), revealed(faction)];
          return (
            <li key={faction} class="row">
              <p class="grow">
                <strong>
                  <Flag of={side} />
                </strong>
                <br />
                {secret_goal || "Only its characters have goals."}
              </p>
              {goal ? (
                [true, false].map((met) => (
                  <Do
                    key={met}
                    command={{ type: "goal.judge", faction, met }}
                    label={`${met ? "Met" : "Missed"}: ${side?.name}`}
                    pressed={goal.met === met}
                  >
                    {met ? "Met" : "Missed"}
                  </Do>
                ))
              ) : (
                <Do command={{ type: "goal.reveal", faction }} label={`Reveal: ${side?.name}`}>
                  Reveal
                </Do>
              )}
            </li>
          );
        })}
      </ul>
      {briefs.some(({ id }) => !revealed(id)) && (
        <p>
          <Opener title="Reveal every goal">
            {(close) => (
              <>
                <p>
                  Every faction’s goal goes on the projector, and its characters’ on the phones.
                </p>
                <Do class="primary" command={{ type: "goal.reveal" }} onDone={close}>
                  Reveal them all
                </Do>
              </>
            )}
          </Opener>
        </p>
      )}
    </Card>
  );
}

function Fetched({ replay }: { replay: Kinds["replay"] }) {
  const { answer: reel, trouble, again } = useWriteUp<Reel>("/replay", ownCard());
  if (reel) return <Remote reel={reel} replay={replay} />;
  return (
    <div class="row">
      <p class="grow muted" role="status">
        {trouble ?? "Winding back…"}
      </p>
      {trouble && <Button onClick={again}>Try again</Button>}
      <Do command={{ type: "replay.stop" }}>Close the replay</Do>
    </div>
  );
}

/** A held arrow key changes the slider many times a second, and each command is an entry. */
const SETTLE_MS = 200;

function Remote({ reel, replay }: { reel: Reel; replay: Kinds["replay"] }) {
  const link = useLink();
  const [own, setOwn] = useState<{ place: Place; chosen?: true }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a fresh view is no new order
  const ordered = useMemo(() => replay, [replay.nth]);
  const place = usePlace(reel, own?.place ?? ordered);
  useEffect(() => {
    if (!own?.chosen) return;
    const timer = setTimeout(async () => {
      await link.send({ type: "replay.show", ...own.place });
      setOwn((latest) => (latest === own ? undefined : latest));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link, own]);
  const words = momentIn(recordsAt(reel, place.frame));
  return (
    <>
      <p>{words}</p>
      <Slider
        place={place}
        last={reel.frames.length - 1}
        words={words}
        onSlide={(place) => setOwn({ place })}
        onChoose={(place) => setOwn({ place, chosen: true })}
      >
        <Do command={{ type: "replay.stop" }}>Close the replay</Do>
      </Slider>
    </>
  );
}
