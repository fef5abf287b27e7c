import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLink } from "../connection/hooks";
import { Button, CommandForm, Do } from "../widgets/Do";
import { TextField } from "../widgets/fields";
import { Halt } from "../widgets/Halt";
import { Icon } from "../widgets/Icon";
import { Opener } from "../widgets/Sheet";
import { armSound, play } from "../widgets/sound";
import { claimOn } from "./requests";

const AGAIN_MS = 6_000;

/** Above every column, sheet and filter. It sounds until a GM is on the way. */
export function SafetyCalls() {
  const { records, seat } = useLink();
  const calls = records.all("safety_call");
  const unanswered = calls.some(({ id }) => !claimOn(records, { about: "safety_call", id }));
  const raised = calls.map(({ id, times }) => `${id} ${times}`);
  const armed = useArmed();

  const [heard, setHeard] = useState<string[]>([]);
  useEffect(() => {
    if (raised.some((each) => !heard.includes(each))) alarm();
    if (raised.join() !== heard.join()) setHeard(raised);
  });
  useEffect(() => {
    const timer = unanswered ? setInterval(alarm, AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [unanswered]);

  // Sheets keep below the calls, which would otherwise cover their Close buttons.
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bottom = calls.length ? (bar.current?.getBoundingClientRect().bottom ?? 0) : 0;
    document.body.style.setProperty("--above-sheets", `${bottom}px`);
  });

  return (
    <div ref={bar} class="safety-calls">
      {!armed && <p class="unarmed">Tap anywhere, so that a safety call can sound here.</p>}
      {calls.map((call) => {
        const going = claimOn(records, { about: "safety_call", id: call.id })?.seat;
        const part = records.get("seat", call.id)?.part;
        const known = [part !== call.by && part, records.get("faction", call.faction)?.name];
        const whose = known.filter(Boolean).join(", ");
        return (
          <div key={call.id} class="safety-call row" role="alert">
            <p class="grow">
              <Icon name="warning" />{" "}
              <strong>
                Safety call from {call.by}
                {whose && ` (${whose})`}
                {call.times > 1 && `, ${call.times} times`}.
              </strong>{" "}
              {call.text}
            </p>
            {going ? (
              <strong>
                {going === seat ? "You are" : `${records.get("seat", going)?.name} is`} going
              </strong>
            ) : (
              <Do
                class="primary"
                command={{ type: "request.claim", about: "safety_call", request: call.id }}
              >
                I am going
              </Do>
            )}
            <Do command={{ type: "safety.close", call: call.id, times: call.times }}>Dealt with</Do>
          </div>
        );
      })}
    </div>
  );
}

function alarm(): void {
  play("alarm");
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([300, 100, 300]);
}

/** Browsers allow sound only after a tap, and take it away again when a phone sleeps. */
function useArmed(): boolean {
  const [armed, setArmed] = useState(false);
  useLayoutEffect(() => {
    const arm = () => {
      armSound();
      setArmed(true);
    };
    for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, arm);
    return () => {
      for (const gesture of ["click", "keydown"]) document.removeEventListener(gesture, arm);
    };
  }, []);
  return armed;
}

export function StopGame() {
  const [text, setText] = useState("");
  const words = (
    <>
      <Icon name="stop" /> Stop
    </>
  );
  return (
    <Opener class="grave" title="Stop the game" label="Stop the game" button={words}>
      {(close) => (
        <CommandForm
          command={{ type: "game.halt", text: text.trim() || undefined }}
          submit="Stop everything"
          onDone={close}
        >
          <p>This pauses the game, and covers every phone and the projector with a notice.</p>
          <TextField
            long
            label="The notice (optional)"
            hint="Please stop playing, and listen to the GMs."
            value={text}
            onChange={setText}
          />
        </CommandForm>
      )}
    </Opener>
  );
}

/** A GM may need the console behind it, so here alone the notice can be put aside. */
export function ConsoleHalt() {
  const { records, game } = useLink();
  const halt = records.one("halt");
  const [aside, setAside] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new notice covers it again
  useEffect(() => setAside(false), [halt?.text]);
  if (!halt) return null;
  const ways = (
    <>
      <Do command={{ type: "halt.lift" }}>Take the notice down</Do>
      {game.status === "paused" && <Do command={{ type: "halt.lift", resume: true }}>Play on</Do>}
    </>
  );
  return aside ? (
    <div class="warning row">
      <span class="grow">Every screen shows: {halt.text}</span>
      {ways}
    </div>
  ) : (
    <Halt>
      <div class="row fill">
        <Button onClick={() => setAside(true)}>Use the console</Button>
        {ways}
      </div>
    </Halt>
  );
}
