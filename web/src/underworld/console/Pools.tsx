/** A GM's word on a roll, before the dice fall. */

import { useState } from "preact/hooks";
import { useLink } from "../../connection/hooks";
import { RequestCard } from "../../console/Prompts";
import type { Slot } from "../../console/requests";
import { Decline, Share } from "../../rolls/Decline";
import { EnterDice } from "../../rolls/RealDice";
import { useLinedUp } from "../../rolls/stages";
import { CommandForm, Do } from "../../widgets/Do";
import { NAME_LENGTH, Stepper, TextField } from "../../widgets/fields";
import { Opener } from "../../widgets/Sheet";
import { ActionChoice } from "../fields";
import { PoolOf, Who } from "../marks";
import { Boxes, Involved } from "../moves/RollForm";
import { type Action, type Fields, isActivity, sheetOf } from "../terms";

export function Pools({ action, slot }: { action: Action; slot: Slot }) {
  const job = useLink().records.get("job", action.job);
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
        {job && <Do command={{ type: "action.stakes", ...which }}>Let them roll</Do>}
        <Do
          class="primary"
          {...slot.main}
          command={{ type: job ? "action.roll" : "action.stakes", ...which }}
        >
          {job ? "Roll the plan" : "Go ahead"}
        </Do>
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
  const sheet = sheetOf(useLink().records, action.faction);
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
