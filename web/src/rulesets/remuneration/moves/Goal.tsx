import { useClient, useStored } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { Share } from "../../../features/actions/Decline";
import { EnterDice } from "../../../features/actions/RealDice";
import { isOpen, isUnrolled, useLinedUp } from "../../../features/actions/stages";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Card } from "../../../widgets/Card";
import { Choice, Select, TextField, Toggle } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { StoredOpener } from "../../../widgets/StoredOpener";
import { counted, titled } from "../../../widgets/words";
import { PoolOf, Throw, Upshot } from "../marks";
import { type Action, type File, isUp, type RANGES, staffOf } from "../terms";

export type Circumstances = Pick<Action, "difficult" | "advantaged" | "trait" | "hindrance">;

export function CircumstanceFields(props: {
  file: File;
  value: Circumstances;
  onChange: (some: Partial<Circumstances>) => void;
}) {
  const { file, value, onChange } = props;
  const flags = ["difficult", "advantaged"] as const;
  const fitting = (field: "trait" | "hindrance", names: string[]) => (
    <Choice
      label={`A ${titled(field)} that fits`}
      options={[...new Set(["", ...names, value[field] ?? ""])]}
      show={(name) => name || "None"}
      value={value[field] ?? ""}
      onChange={(name) => onChange({ [field]: name || null })}
    />
  );
  return (
    <>
      <Picks
        class="circumstances"
        label="It is"
        options={flags}
        show={(flag) => (flag === "difficult" ? "Difficult, −1" : "Advantaged, +1")}
        value={flags.filter((flag) => value[flag])}
        onChange={(on) =>
          onChange({ difficult: on.includes("difficult"), advantaged: on.includes("advantaged") })
        }
      />
      {value.difficult &&
        fitting(
          "trait",
          file.traits.map(({ name }) => name),
        )}
      {(file.health.hindrances.length > 0 || value.hindrance) &&
        fitting("hindrance", file.health.hindrances)}
    </>
  );
}

const BLANK = {
  text: "",
  difficult: false,
  advantaged: false,
  trait: null as string | null,
  hindrance: null as string | null,
  range: "" as (typeof RANGES)[number] | "",
  target: "",
  ask_gm: false,
};

export function StateGoal({ file, onDone }: { file: File; onDone?: () => void }) {
  return (
    <StoredOpener name={`goal ${file.seat}`} class="primary" title="Roll for a Goal">
      {(close) => (
        <GoalForm
          file={file}
          onDone={() => {
            close();
            onDone?.();
          }}
        />
      )}
    </StoredOpener>
  );
}

function GoalForm({ file, onDone }: { file: File; onDone: () => void }) {
  const client = useClient();
  const { records, me } = client;
  const key = `goal ${file.seat}`;
  const [draft, keep] = useStored(key, BLANK);
  const set = (some: Partial<typeof BLANK>) => keep({ ...draft, ...some });
  const tool = file.items.find((each) => each.equipped && each.sort === "tool" && !each.useless);
  const others = staffOf(records).filter((each) => isUp(each) && each.id !== file.seat);
  // A kept draft can outlive a Hindrance, a Trait, a Tool or its target.
  const target = others.find(({ id }) => id === draft.target)?.id ?? "";
  const range = tool?.ranges.find((each) => each === draft.range) ?? null;
  const fitting = {
    trait: file.traits.find(({ name }) => name === draft.trait)?.name ?? null,
    hindrance: file.health.hindrances.find((each) => each === draft.hindrance) ?? null,
  };
  const command: Command = {
    type: "action.propose",
    seat: file.seat,
    ...draft,
    ...fitting,
    range,
    target: (range && target) || null,
  };
  const { action, refusal } = useLinedUp({ ...command, text: "A Goal" });
  const isGuide = me.role === "gm";
  const checked = records.one("house_rules")?.check_pools;
  const waits = !isGuide && (draft.ask_gm || checked);
  const done = (created: string | null) => {
    // The Guide may have real dice to enter.
    if (created && !waits && !isGuide) void client.send({ type: "action.roll", action: created });
    onDone();
  };
  const roll = action ? `Roll ${counted(action.pool, "die", "dice")}` : "Roll";
  return (
    <CommandForm
      command={command}
      draft={key}
      note={
        refusal ? <p class="danger">{refusal.message}</p> : action && <PoolOf action={action} />
      }
      submit={waits ? "Put it to the Guide" : isGuide ? "Line it up" : roll}
      onDone={done}
    >
      <TextField
        label="Your Goal"
        hint="Get the hatch shut before it arrives"
        value={draft.text}
        onChange={(text) => set({ text })}
      />
      <CircumstanceFields file={file} value={{ ...draft, ...fitting }} onChange={set} />
      {tool && tool.ranges.length > 0 && (
        <Choice
          label={`Turn the ${tool.name} on someone`}
          options={["" as const, ...tool.ranges]}
          show={(each) => titled(each) || "No"}
          value={range ?? ""}
          onChange={(each) => set({ range: each })}
        />
      )}
      {range && (
        <Select
          label="On whom"
          options={[
            ["", "Nobody on the payroll"],
            ...others.map(({ id, name }): [string, string] => [id, name]),
          ]}
          value={target}
          onChange={(target) => set({ target })}
        />
      )}
      {!isGuide && !checked && (
        <Toggle
          label="Ask the Guide first"
          value={draft.ask_gm}
          onChange={(ask_gm) => set({ ask_gm })}
        />
      )}
    </CommandForm>
  );
}

export function RealRoll({ action }: { action: Action }) {
  return (
    <EnterDice
      action={action}
      command={(dice) => ({ type: "action.roll", action: action.id, dice })}
    />
  );
}

/** A character's roll, at any stage, with what their player can do about it. */
export function GoalCard({ action }: { action: Action }) {
  const isGuide = useClient().me.role === "gm";
  return (
    <Card
      tone={action.stage === "staked" ? "calling" : undefined}
      kicker={[isOpen(action) ? "Goal" : "Last Goal", action.tool].filter(Boolean).join(" · ")}
      title={action.text}
    >
      {isUnrolled(action) ? <PoolOf action={action} /> : <Throw of={action} />}
      {action.stage === "proposed" && <p class="muted">Waiting for the Guide.</p>}
      {action.stage === "rolled" && <p class="muted">The Guide will say what comes of it.</p>}
      {action.stage === "declined" && <p>The Guide says no roll. {action.reason}</p>}
      <Upshot of={action} />
      {isUnrolled(action) && (
        <div class="row fill">
          <Share action={action} />
          <CommandButton command={{ type: "action.withdraw", action: action.id }}>
            Back out
          </CommandButton>
          {isGuide && <RealRoll action={action} />}
          {action.stage === "staked" && (
            <CommandButton class="primary" command={{ type: "action.roll", action: action.id }}>
              Roll {counted(action.pool, "die", "dice")}
            </CommandButton>
          )}
        </div>
      )}
    </Card>
  );
}
