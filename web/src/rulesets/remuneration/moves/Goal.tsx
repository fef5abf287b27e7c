import { type Command, useClient } from "../../../connection";
import { ActionCard, BeforeTheRoll } from "../../../features/actions/ActionCard";
import { Upshot } from "../../../features/actions/drawings";
import { RealRoll } from "../../../features/actions/RealDice";
import { isOpen, isUnrolled } from "../../../features/actions/stages";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { tr, trc, trn } from "../../../i18n";
import { dotted, StoredOpener } from "../../../widgets";
import { Choice, Picks, Select, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { PoolOf, RolledDice } from "../marks";
import { type Action, type File, othersUp, RANGES, usable, useShownName } from "../terms";

type Circumstances = Pick<Action, "difficult" | "advantaged" | "trait" | "hindrance">;

export function CircumstanceFields(props: {
  file: File;
  value: Circumstances;
  onChange: (some: Partial<Circumstances>) => void;
}) {
  const { file, value, onChange } = props;
  const shown = useShownName();
  const traits = file.traits.map(({ name }) => name);
  const flags = ["difficult", "advantaged"] as const;
  const fitting = (field: "trait" | "hindrance", names: string[]) => (
    <Choice
      label={field === "trait" ? tr("A Trait that fits") : tr("A Hindrance that fits")}
      options={[...new Set(["", ...names, value[field] ?? ""])]}
      show={(name) => (field === "trait" ? shown(name) : name) || tr("None")}
      value={value[field] ?? ""}
      onChange={(name) => onChange({ [field]: name || null })}
    />
  );
  return (
    <>
      <Picks
        class="circumstances"
        label={trc("a roll is Difficult or Advantaged", "It is")}
        options={flags}
        show={(flag) => (flag === "difficult" ? tr("Difficult, −1") : tr("Advantaged, +1"))}
        value={flags.filter((flag) => value[flag])}
        onChange={(on) =>
          onChange({ difficult: on.includes("difficult"), advantaged: on.includes("advantaged") })
        }
      />
      {value.difficult && fitting("trait", traits)}
      {(file.health.hindrances.length > 0 || value.hindrance) &&
        fitting("hindrance", file.health.hindrances)}
    </>
  );
}

function rollDice({ pool }: Action): string {
  return trn("Roll {count} die", "Roll {count} dice", pool);
}

const BLANK = {
  text: "",
  difficult: false,
  advantaged: false,
  trait: null as string | null,
  hindrance: null as string | null,
  range: "" as keyof typeof RANGES | "",
  target: "",
  ask_gm: false,
};

export function StateGoal({ file, onSent }: { file: File; onSent?: () => void }) {
  return (
    <StoredOpener name={`goal ${file.seat}`} class="primary" title={tr("Roll for a Goal")}>
      <GoalForm file={file} onSent={onSent} />
    </StoredOpener>
  );
}

function GoalForm({ file, onSent }: { file: File; onSent?: () => void }) {
  const { records, me, send } = useClient();
  const key = `goal ${file.seat}`;
  const [draft, field, set] = useStoredForm(key, BLANK);
  const tool = usable(file, "tool");
  const others = othersUp(records, file);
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
  const { action, refusal } = useLinedUp({ ...command, text: tr("A Goal") });
  const isGuide = me.role === "gm";
  const checked = records.one("house_rules")?.check_pools;

  const done = (created: string | null) => {
    // The Guide may have real dice to enter.
    if (created && !isGuide && records.get("action", created)?.stage === "staked")
      void send({ type: "action.roll", action: created });
    onSent?.();
  };
  const waits = action ? action.stage === "proposed" : draft.ask_gm;
  const roll = action ? rollDice(action) : tr("Roll");
  return (
    <CommandForm
      command={command}
      draft={key}
      note={
        refusal ? <p class="danger">{refusal.message}</p> : action && <PoolOf action={action} />
      }
      submit={isGuide ? tr("Line it up") : waits ? tr("Put it to the Guide") : roll}
      onDone={done}
    >
      <TextField
        label={tr("Your Goal")}
        hint={tr("Get the hatch shut before it arrives")}
        {...field("text")}
      />
      <CircumstanceFields file={file} value={{ ...draft, ...fitting }} onChange={set} />
      {tool && tool.ranges.length > 0 && (
        <Choice
          label={tr("Turn the {tool} on someone", { tool: tool.name })}
          options={["" as const, ...tool.ranges]}
          show={(each) => (each ? RANGES[each] : tr("No"))}
          {...field("range")}
          value={range ?? ""}
        />
      )}
      {range && (
        <Select
          label={tr("On whom")}
          none={tr("Nobody on the payroll")}
          options={others}
          {...field("target")}
          value={target}
        />
      )}
      {!isGuide && !checked && <Toggle label={tr("Ask the Guide first")} {...field("ask_gm")} />}
    </CommandForm>
  );
}

const WAITING: Record<string, string> = {
  proposed: tr("Waiting for the Guide."),
  rolled: tr("The Guide will say what comes of it."),
};

/** A character's roll, at any stage, with what their player can do about it. */
export function GoalCard({ action }: { action: Action }) {
  const isGuide = useClient().me.role === "gm";
  const { stage, tool } = action;
  const kicker = dotted(isOpen(action) ? tr("Goal") : tr("Last Goal"), tool);
  const moves = (
    <BeforeTheRoll action={action} roll={rollDice(action)}>
      {isGuide && <RealRoll action={action} />}
    </BeforeTheRoll>
  );
  return (
    <ActionCard
      action={action}
      calling={stage === "staked"}
      kicker={kicker}
      waiting={WAITING[stage]}
      below={moves}
    >
      {isUnrolled(action) ? <PoolOf action={action} /> : <RolledDice of={action} />}
      {stage === "declined" && (
        <p>
          {tr("The Guide says no roll.")} {action.reason}
        </p>
      )}
      <Upshot of={action.upshot} />
    </ActionCard>
  );
}
