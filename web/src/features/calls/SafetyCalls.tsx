import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Kinds, type Records, useClient } from "../../connection";
import { tr, trn } from "../../i18n";
import {
  buzz,
  CommandButton,
  enableSound,
  Icon,
  listen,
  OBEYS_SILENT_SWITCH,
  play,
  repeat,
  useSound,
} from "../../widgets";
import { claimOn } from "../control/requests";

type Call = Kinds["safety_call"];

const AGAIN_MS = 6_000;
/** A longer text is folded, or it would push the other calls out of sight. */
const LONGEST_TEXT = 100;

function goingTo(records: Records, { id }: Call): string | undefined {
  return claimOn(records, { about: "safety_call", id })?.seat;
}

/** The unanswered first. Anyone who sees a poster can walk in, so players come before walk-ins. */
function inOrder(records: Records): Call[] {
  const seated = new Set(records.admitted().map(({ id }) => id));
  const rank = (call: Call) => (goingTo(records, call) ? 2 : seated.has(call.id) ? 0 : 1);
  return records.all("safety_call").sort((a, b) => rank(a) - rank(b));
}

/** Drawn above every column and dialog, unfiltered. An alarm sounds until a GM is on the way. */
export function SafetyCalls() {
  const { records } = useClient();
  const calls = inOrder(records);
  const unanswered = calls.filter((call) => !goingTo(records, call)).length;
  const sounding = useAlarm(calls, unanswered > 0);

  // Dialogs keep below the calls, which would otherwise cover their Close buttons.
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bottom = calls.length ? (bar.current?.getBoundingClientRect().bottom ?? 0) : 0;
    document.body.style.setProperty("--above-dialogs", `${bottom}px`);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new call must not be scrolled past
  useLayoutEffect(() => bar.current?.scrollTo(0, 0), [unanswered]);

  return (
    <div ref={bar} class="safety-calls">
      {!sounding ? (
        <p class="sound-note silent" role="status">
          {tr("This console cannot sound a safety call. Tap anywhere to turn its sound on.")}
        </p>
      ) : (
        OBEYS_SILENT_SWITCH && (
          <p class="sound-note">{tr("Silent mode mutes safety calls on this device.")}</p>
        )
      )}
      {calls.length > 1 && (
        <p class="safety-count">
          {unanswered
            ? trn(
                "{count} safety call, {unanswered} unanswered",
                "{count} safety calls, {unanswered} unanswered",
                calls.length,
                { unanswered },
              )
            : trn(
                "{count} safety call, none unanswered",
                "{count} safety calls, none unanswered",
                calls.length,
              )}
        </p>
      )}
      {calls.map((call) => (
        <Row key={call.id} call={call} />
      ))}
    </div>
  );
}

function Row({ call }: { call: Call }) {
  const { records, seat } = useClient();
  const going = goingTo(records, call);
  const caller = records.get("seat", call.id);
  const whose = [
    caller?.part !== call.by && caller?.part,
    records.nameOf("faction", call.faction),
    caller?.status === "waiting" && tr("not let in yet"),
  ].filter(Boolean);
  const name = whose.length ? `${call.by} (${whose.join(", ")})` : call.by;
  const letters = [...call.text];
  return (
    <div class={`safety-call row ${going ? "answered" : ""}`} role="alert">
      <div class="grow">
        <Icon name="warning" />{" "}
        <strong>
          {call.times > 1
            ? trn(
                "Safety call from {name}, {count} time.",
                "Safety call from {name}, {count} times.",
                call.times,
                { name },
              )
            : tr("Safety call from {name}.", { name })}
        </strong>{" "}
        {letters.length <= LONGEST_TEXT ? (
          call.text
        ) : (
          <details>
            <summary>{letters.slice(0, LONGEST_TEXT).join("")}…</summary>
            {call.text}
          </details>
        )}
      </div>
      {going ? (
        <strong>
          {going === seat
            ? tr("You are going")
            : tr("{name} is going", { name: records.nameOf("seat", going) })}
        </strong>
      ) : (
        <CommandButton
          class="primary"
          command={{ type: "request.claim", about: "safety_call", request: call.id }}
        >
          {tr("I am going")}
        </CommandButton>
      )}
      <CommandButton command={{ type: "safety.close", call: call.id, times: call.times }}>
        {tr("Dealt with")}
      </CommandButton>
    </div>
  );
}

/** Sounds for each new call, and on while any is unanswered. Returns whether it can. */
function useAlarm(calls: Call[], unanswered: boolean): boolean {
  const sounding = useSound();
  // Browsers allow sound only after a tap, and take it away again when a phone sleeps.
  useLayoutEffect(() => listen(document, ["click", "touchend", "keydown"], enableSound), []);

  const raised = calls.map(({ id, times }) => `${id} ${times}`).sort();
  const [heard, setHeard] = useState<string[]>([]);
  useEffect(() => {
    if (raised.some((each) => !heard.includes(each))) alarm();
    if (raised.join() !== heard.join()) setHeard(raised);
  });
  useEffect(() => (unanswered ? repeat(AGAIN_MS, alarm) : undefined), [unanswered]);
  return sounding;
}

function alarm(): void {
  play("alarm");
  buzz([300, 100, 300]);
}
