import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { Share } from "../../../features/actions/Decline";
import { Origins } from "../../../features/actions/Odds";
import { RequestCard } from "../../../features/control/Prompts";
import type { Slot } from "../../../features/control/requests";
import { CommandButton } from "../../../widgets/buttons";
import { Choice, NAME_LENGTH, Select, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { Throw } from "../marks";
import type { Cue } from "../protocol";
import { type Action, FULL_CALM, OUTCOMES, type Outcome, useHandbook } from "../terms";

type Settle = Extract<Command, { type: "action.settle" }>;

const NEW_COUNTDOWN = "new";

/** The Guide's prompts for a roll, and whatever goes with the one chosen. */
export function Settling({ action, slot }: { action: Action; slot: Slot }) {
  const { records } = useClient();
  const { on_success, on_failure, escalations, rules } = useHandbook();
  const [given, setGiven] = useState<Partial<Settle>>({});
  const [threat, setThreat] = useState("");
  const set = (some: Partial<Settle>) => setGiven({ ...given, ...some });

  const outcome = given.outcome ?? action.outcome ?? "failure";
  const moves = {
    success: on_success,
    failure: on_failure,
    partial: [...on_failure, ...on_success],
  }[outcome];
  const move = moves.find(({ id }) => id === given.move);
  const escalation =
    move?.id === "escalate" ? escalations.find(({ id }) => id === given.escalation) : undefined;
  const eases = move ? on_success.includes(move) : outcome === "success";
  const calm = given.calm ?? (outcome === "failure" ? rules.failure_calm : 0);
  const by = given.by ?? (eases ? -1 : 1);
  const [kind = "", id] = threat.split(" ");
  const command = {
    ...given,
    type: "action.settle",
    action: action.id,
    move: move?.id,
    escalation: escalation?.id,
    hindrance: given.hindrance?.trim() || null,
    countdown: (threat === NEW_COUNTDOWN && given.countdown?.trim()) || null,
    ...(id && by !== 0 && { [kind]: id, by }),
  } as Settle;
  const threats: [string, string][] = [
    ["", "Nothing"],
    ...[...records.all("clock"), ...records.all("fuse")].map((each): [string, string] => [
      `${each.kind} ${each.id}`,
      each.name,
    ]),
    [NEW_COUNTDOWN, "A new countdown"],
  ];
  const victim =
    (outcome !== "failure" && records.get("badge", action.target)?.name) || action.name;
  const cues = (label: string, field: "move" | "escalation", among: Cue[], chosen?: Cue) => (
    <Choice
      bare
      label={label}
      options={among.map((each) => each.id)}
      show={(each) => among.find((cue) => cue.id === each)?.name}
      value={chosen?.id ?? null}
      onChange={(each) => set({ [field]: each })}
    />
  );
  return (
    <RequestCard
      of={action}
      slot={slot}
      kicker={[action.name, action.tool].filter(Boolean).join(" · ")}
      title={action.text}
    >
      <div class="stack settling">
        <div class="row">
          <Throw of={{ ...action, outcome }} />
          <Origins of={action.origins.slice(1)} />
        </div>
        {cues("Your move", "move", moves, move)}
        {move?.id === "escalate" && cues("How it escalates", "escalation", escalations, escalation)}
        <div class="pairs">
          <TextField
            label="What happens"
            hint={(escalation ?? move)?.text}
            value={given.text ?? ""}
            onChange={(text) => set({ text })}
          />
          <Select label="It moves" options={threats} value={threat} onChange={setThreat} />
        </div>
        {id && (
          <Stepper
            label="Nearer by"
            least={-20}
            most={20}
            value={by}
            onChange={(by) => set({ by })}
          />
        )}
        {threat === NEW_COUNTDOWN && (
          <TextField
            label="What is coming"
            most={NAME_LENGTH}
            value={given.countdown ?? ""}
            onChange={(countdown) => set({ countdown })}
          />
        )}
        <details open={Boolean(action.target) || undefined}>
          <summary>Harm, Calm, Panic or another result</summary>
          <div class="stack tight">
            <TextField
              label={`A Hindrance for ${victim}`}
              most={NAME_LENGTH}
              value={given.hindrance ?? ""}
              onChange={(hindrance) => set({ hindrance })}
            />
            <Stepper
              label="Calm lost"
              most={FULL_CALM}
              value={calm}
              onChange={(calm) => set({ calm })}
            />
            <Toggle
              label={`${action.name} rolls for Panic`}
              value={given.panic ?? false}
              onChange={(panic) => set({ panic })}
            />
            <Choice
              label="The result"
              options={Object.keys(OUTCOMES) as Outcome[]}
              show={(each) => OUTCOMES[each]}
              value={outcome}
              onChange={(outcome) => set({ outcome })}
            />
          </div>
        </details>
        <div class="row ruling-foot">
          <Share action={action} />
          <CommandButton class="primary" {...slot.main} command={command}>
            Settle it{calm > 0 && `, for ${calm} Calm`}
          </CommandButton>
        </div>
      </div>
    </RequestCard>
  );
}
