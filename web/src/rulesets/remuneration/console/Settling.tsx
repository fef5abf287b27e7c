import { type Command, useClient } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { Origins } from "../../../features/actions/drawings";
import { MainButton } from "../../../features/control/RequestCard";
import { tr } from "../../../i18n";
import {
  Choice,
  NameField,
  optionsIn,
  Select,
  Stepper,
  TextField,
  Toggle,
} from "../../../widgets/fields";
import { useForm } from "../../../widgets/forms";
import { RolledDice } from "../marks";
import { type Action, OUTCOMES, useHandbook } from "../terms";

type Settle = Extract<Command, { type: "action.settle" }>;

type Draft = Partial<Omit<Settle, "move" | "escalation"> & { move: string; escalation: string }> & {
  threat?: string;
};

const NEW_COUNTDOWN = "new";

/** The Guide's prompts for a roll, and whatever goes with the one chosen. */
export function Settling({ action }: { action: Action }) {
  const { records } = useClient();
  const { on_success, on_failure, escalations, settlements, most } = useHandbook();
  const [{ threat = "", ...given }, field] = useForm<Draft>({});

  const outcome = given.outcome ?? action.outcome ?? "failure";
  const usual = settlements[outcome];
  const moves = [...on_failure, ...on_success].filter(({ id }) => id in usual.moves);
  const move = moves.find(({ id }) => id === given.move);
  const escalation =
    move?.id === "escalate" ? escalations.find(({ id }) => id === given.escalation) : undefined;
  const calm = given.calm ?? usual.calm;
  const by = move ? usual.moves[move.id] : usual.by;
  const [kind = "", id] = threat.split(" ");
  const command = {
    ...given,
    type: "action.settle",
    action: action.id,
    move: move?.id,
    escalation: escalation?.id,
    hindrance: given.hindrance?.trim() || null,
    countdown: (threat === NEW_COUNTDOWN && given.countdown?.trim()) || null,
    ...(id && given.by !== 0 && { [kind]: id }),
  } as Settle;
  const threats = [...records.all("clock"), ...records.all("fuse")].map(({ kind, id, name }) => ({
    id: `${kind} ${id}`,
    name,
  }));
  threats.push({ id: NEW_COUNTDOWN, name: tr("A new countdown") });
  const victim = (usual.hits_target && records.get("badge", action.target)?.name) || action.name;

  return (
    <div class="stack settling">
      <div class="row">
        <RolledDice of={{ ...action, outcome }} />
        <Origins of={action.origins.slice(1)} />
      </div>
      <Choice bare label={tr("Your move")} options={moves} {...field("move")} value={move?.id} />
      {move?.id === "escalate" && (
        <Choice
          bare
          label={tr("How it escalates")}
          options={escalations}
          {...field("escalation")}
        />
      )}
      <div class="pairs">
        <TextField
          label={tr("What happens")}
          hint={(escalation ?? move)?.text}
          {...field("text")}
        />
        <Select
          label={tr("It moves")}
          none={tr("Nothing")}
          options={threats}
          {...field("threat")}
        />
      </div>
      {id && <Stepper label={tr("Nearer by")} least={-20} most={20} {...field("by", by)} />}
      {threat === NEW_COUNTDOWN && (
        <NameField label={tr("What is coming")} {...field("countdown")} />
      )}
      <details open={Boolean(action.target) || undefined}>
        <summary>{tr("Harm, Calm, Panic or another result")}</summary>
        <div class="stack tight">
          <NameField
            label={tr("A Hindrance for {character}", { character: victim })}
            {...field("hindrance")}
          />
          <Stepper label={tr("Calm lost")} most={most.calm} {...field("calm", calm)} />
          <Toggle
            label={tr("{character} rolls for Panic", { character: action.name })}
            {...field("panic")}
          />
          <Choice
            label={tr("The result")}
            options={optionsIn(OUTCOMES)}
            {...field("outcome", outcome)}
          />
        </div>
      </details>
      <div class="row ruling-foot">
        <Share action={action} />
        <MainButton command={command}>
          {calm > 0 ? tr("Settle it, for {calm} Calm", { calm }) : tr("Settle it")}
        </MainButton>
      </div>
    </div>
  );
}
