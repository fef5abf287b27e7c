/** A GM's word on a roll, before the dice fall. */

import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { Decline, Share } from "../../../features/actions/Decline";
import { EnterDice } from "../../../features/actions/RealDice";
import { useLinedUp } from "../../../features/actions/stages";
import { RequestCard } from "../../../features/control/Prompts";
import type { Slot } from "../../../features/control/requests";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { NAME_LENGTH, Stepper, TextField } from "../../../widgets/fields";
import { ActionChoice } from "../fields";
import { PoolOf, Who } from "../marks";
import { Boxes, Involved } from "../moves/RollForm";
import { type Action, type Fields, isActivity, sheetOf } from "../terms";

export function Pools({ action, slot }: { action: Action; slot: Slot }) {
  const job = useClient().records.get("job", action.job);
  const which = { action: action.id };
  return (
    <RequestCard of={action} slot={slot} kicker={<Who of={action} />} title={action.text}>
      {job && <p class="prose">{job.detail}</p>}
      <PoolOf action={action} />
      <div class="row ruling-foot">
        <ChangePool action={action} />
        <EnterDice
          action={action}
          count={action.thrown}
          command={(dice) => ({ type: "action.roll", ...which, dice })}
        />
        {job && (
          <CommandButton command={{ type: "action.stakes", ...which }}>Let them roll</CommandButton>
        )}
        <CommandButton
          class="primary"
          {...slot.main}
          command={{ type: job ? "action.roll" : "action.stakes", ...which }}
        >
          {job ? "Roll the plan" : "Go ahead"}
        </CommandButton>
      </div>
    </RequestCard>
  );
}

export function ChangePool({ action }: { action: Action }) {
  return (
    <Opener
      class="plain small"
      title={action.text}
      label={`Change the pool: ${action.text}`}
      button="Change…"
    >
      {(close) => <PoolForm action={action} close={close} />}
    </Opener>
  );
}

function PoolForm({ action, close }: { action: Action; close: () => void }) {
  const sheet = sheetOf(useClient().records, action.faction);
  const [draft, setDraft] = useState<Partial<Fields<"action.stakes">>>({
    by: action.ruled?.dice ?? 0,
  });
  const [reason, setReason] = useState(action.ruled?.words ?? "");
  const set = (fields: typeof draft) => setDraft({ ...draft, ...fields });
  const command = {
    type: "action.stakes",
    ...draft,
    action: action.id,
    reason: reason.trim() || null,
    overrule: true,
  } as const;
  const shown = useLinedUp(command).action ?? action;
  if (!sheet) return null;
  return (
    <CommandForm
      command={command}
      submit="Go ahead"
      note={<PoolOf action={shown} />}
      onDone={close}
    >
      {action.using && (
        <ActionChoice
          label="Action"
          crew={sheet.crew}
          value={draft.using ?? action.using}
          onChange={(using) => set({ using })}
        />
      )}
      {action.using && !isActivity(action) && (
        <Involved
          sheet={sheet}
          value={draft.members ?? action.members}
          onChange={(members) => set({ members })}
        />
      )}
      <Boxes
        action={shown}
        ticked={draft.ticked ?? action.ticked}
        onTick={(ticked) => set({ ticked })}
      />
      <Stepper
        label="Dice more or less"
        least={-10}
        most={10}
        value={draft.by ?? 0}
        onChange={(by) => set({ by })}
      />
      {!!draft.by && (
        <TextField
          label="Why (they see this)"
          most={NAME_LENGTH}
          value={reason}
          onChange={setReason}
        />
      )}
      <div class="row fill">
        <Share action={action} />
        <Decline overrule action={action} />
      </div>
    </CommandForm>
  );
}
