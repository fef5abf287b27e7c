/** What a GM can decide about a roll before it is made. */

import { useState } from "preact/hooks";
import { useClient } from "../../../connection";
import { Share } from "../../../features/actions/ActionCard";
import { Decline } from "../../../features/actions/queue";
import { RealRoll } from "../../../features/actions/RealDice";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { MainButton } from "../../../features/control/RequestCard";
import { tr } from "../../../i18n";
import { CommandButton, Opener } from "../../../widgets";
import { NameField, Stepper } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { ActionChoice } from "../fields";
import { PoolOf } from "../marks";
import { Boxes, Involved } from "../moves/RollForm";
import { type Action, sheetOf } from "../terms";

export function Staking({ action }: { action: Action }) {
  const job = useClient().records.get("job", action.job);
  const which = { action: action.id };
  return (
    <>
      {job && <p class="prose">{job.detail}</p>}
      <PoolOf action={action} />
      <div class="row ruling-foot">
        <ChangePool action={action} />
        <RealRoll action={action} count={action.thrown} />
        {job && (
          <CommandButton command={{ type: "action.stakes", ...which }}>
            {tr("Let them roll")}
          </CommandButton>
        )}
        <MainButton command={{ type: job ? "action.roll" : "action.stakes", ...which }}>
          {job ? tr("Roll the plan") : tr("Go ahead")}
        </MainButton>
      </div>
    </>
  );
}

export function ChangePool({ action }: { action: Action }) {
  return (
    <Opener class="plain small" title={action.text} verb={tr("Change…")}>
      <PoolForm action={action} />
    </Opener>
  );
}

type Changes = Partial<Pick<Action, "using" | "members" | "ticked">> & { by: number };

function PoolForm({ action }: { action: Action }) {
  const sheet = sheetOf(useClient().records, action.faction);
  const [draft, field] = useForm<Changes>({ by: action.ruled?.dice ?? 0 });
  const [reason, setReason] = useState(action.ruled?.words ?? "");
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
    <CommandForm command={command} submit={tr("Go ahead")} note={<PoolOf action={shown} />}>
      {action.using && (
        <ActionChoice label={tr("Action")} crew={sheet.crew} {...field("using", action.using)} />
      )}
      {action.using && !action.is_activity && (
        <Involved sheet={sheet} {...field("members", action.members)} />
      )}
      <Boxes action={shown} {...field("ticked", action.ticked)} />
      <Stepper label={tr("Dice more or less")} least={-10} most={10} {...field("by")} />
      {!!draft.by && (
        <NameField label={tr("Why (they see this)")} value={reason} onChange={setReason} />
      )}
      <div class="row fill">
        <Share action={action} />
        <Decline overrule action={action} />
      </div>
    </CommandForm>
  );
}
