import type { ComponentChildren } from "preact";
import { type Command, useClient } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { Decline } from "../../../features/actions/queue";
import { MainButton } from "../../../features/control/RequestCard";
import { tr } from "../../../i18n";
import { labelled, Opener, quoted } from "../../../widgets";
import { Choice, optionsIn } from "../../../widgets/fields";
import { fieldsOf, useForm } from "../../../widgets/forms";
import { Results, RolledDice, Stakes } from "../marks";
import { Target } from "../moves/RollCard";
import {
  type Action,
  amountOf,
  EFFECTS,
  POSITIONS,
  RESOURCE_NAMES,
  RESOURCES,
  SEVERITIES,
} from "../terms";
import { EditResult } from "./EditResult";

function Aim({ action }: { action: Action }) {
  const interrupted = useClient().records.get("action", action.flashback_of);
  return (
    <>
      <Target action={action} />
      {interrupted && (
        <p class="muted small">
          {tr("To prepare for {action}", { action: quoted(interrupted.text) })}
        </p>
      )}
    </>
  );
}

export function Staking({ action }: { action: Action }) {
  const { records } = useClient();
  const notes = records.all("note", { faction: action.faction });
  return (
    <>
      <Aim action={action} />
      {notes.map((note) => (
        <p key={note.id} class="danger small">
          {labelled(SEVERITIES[note.severity], note.text)}
        </p>
      ))}
      <StakesForm action={action}>
        <Decline action={action} />
      </StakesForm>
    </>
  );
}

export function Settling({ action }: { action: Action }) {
  return (
    <>
      <Aim action={action} />
      <div class="row">
        <RolledDice of={action} />
        <Stakes of={action} />
      </div>
      <div class="row ruling-foot">
        <span class="grow">
          <Results of={useClient().records.get("outlook", action.id)} />
        </span>
        <Share action={action} />
        <Opener wide title={tr("Edit the result")} button={tr("Edit…")}>
          <EditResult action={action} />
        </Opener>
        <MainButton command={{ type: "action.settle", action: action.id }}>
          {tr("Settle")}
        </MainButton>
      </div>
    </>
  );
}

interface StakesProps {
  action: Action;
  /** The GM is looking at a ruling that has been made, and means to change it. */
  overrule?: boolean;
  children?: ComponentChildren;
}

export function StakesForm({ action, children, overrule }: StakesProps) {
  // Only the GM's changes are kept, so the other fields follow the action.
  const [changes, , set] = useForm({});
  const values = { ...action, contempt: action.price ?? 1, ...changes };
  const [{ position, effect, resource, contempt }, field] = [values, fieldsOf(values, set)];
  const stakes = { action: action.id, position, effect, resource, overrule };
  const command: Command = action.accepted
    ? { type: "action.stakes", ...stakes }
    : { type: "flashback.price", ...stakes, contempt };
  return (
    <div class="stakes-form">
      <Choice label={tr("Position")} options={optionsIn(POSITIONS)} {...field("position")} />
      <Choice label={tr("Effect")} options={optionsIn(EFFECTS)} {...field("effect")} />
      {!action.private && (
        <Choice
          label={tr("Buys a die")}
          options={RESOURCES}
          show={(each) => RESOURCE_NAMES[each]}
          {...field("resource")}
        />
      )}
      {!action.accepted && (
        <Choice
          label={tr("Price in Contempt")}
          options={[0, 1, 2]}
          show={(price) => (price ? amountOf(price, "contempt") : tr("Free"))}
          {...field("contempt")}
        />
      )}
      <div class="row ruling-foot">
        {children}
        <MainButton closes command={command}>
          {action.accepted ? tr("Set stakes") : tr("Set price")}
        </MainButton>
      </div>
    </div>
  );
}
