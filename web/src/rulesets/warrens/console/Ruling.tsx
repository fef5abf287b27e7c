import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import { Decline, Share } from "../../../features/actions/Decline";
import type { Slot } from "../../../features/control/requests";
import { CommandButton } from "../../../widgets/buttons";
import { Card } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Flag } from "../../../widgets/Emblem";
import { Choice } from "../../../widgets/fields";
import { Icon } from "../../../widgets/Icon";
import { titled } from "../../../widgets/words";
import { Stakes, Throw, Upshot } from "../marks";
import { kindOf, Target } from "../moves/ActionCard";
import { type Action, EFFECTS, POSITIONS, RESOURCES } from "../terms";
import { EditResult } from "./EditResult";

/** An action that waits for a GM. What is pre-filled takes one tap. */
export function Ruling({ action, slot }: { action: Action; slot: Slot }) {
  const { records } = useClient();
  const interrupted = records.get("action", action.flashback_of);
  const notes = records.all("note").filter((note) => note.faction === action.faction);
  return (
    <Card
      tone={slot.first ? "calling" : undefined}
      kicker={
        <>
          <Flag of={records.get("faction", action.faction)} /> {action.by} · {kindOf(action)}
          {action.public && <Icon name="eye" />}
        </>
      }
      aside={slot.aside}
      title={action.text}
    >
      <Target action={action} />
      {interrupted && <p class="muted small">To prepare for “{interrupted.text}”</p>}
      {action.stage !== "rolled" &&
        notes.map((note) => (
          <p key={note.id} class="danger small">
            {titled(note.severity)}: {note.text}
          </p>
        ))}
      {action.stage === "rolled" ? (
        <>
          <div class="row">
            <Throw of={action} />
            <Stakes of={action} />
          </div>
          <div class="row ruling-foot">
            <span class="grow">
              <Upshot of={records.get("outlook", action.id)} />
            </span>
            <Share action={action} />
            <Opener wide title="Edit the result" button="Edit…">
              {() => <EditResult action={action} />}
            </Opener>
            <CommandButton
              class="primary"
              {...slot.main}
              command={{ type: "action.settle", action: action.id }}
            >
              Settle
            </CommandButton>
          </div>
        </>
      ) : (
        <StakesForm action={action} {...slot.main}>
          <Decline action={action} />
        </StakesForm>
      )}
    </Card>
  );
}

interface StakesProps {
  action: Action;
  off?: boolean;
  hotkey?: string;
  /** The GM is looking at a ruling that has been made, and means to change it. */
  overrule?: boolean;
  onDone?: () => void;
  children?: ComponentChildren;
}

export function StakesForm({ action, children, overrule, ...button }: StakesProps) {
  const [changed, setChanged] = useState<Partial<Pick<Action, "position" | "effect" | "resource">>>(
    {},
  );
  const [contempt, setContempt] = useState(action.price ?? 1);
  const { position, effect, resource } = { ...action, ...changed };
  const stakes = { action: action.id, position, effect, resource, overrule };
  const command: Command = action.accepted
    ? { type: "action.stakes", ...stakes }
    : { type: "flashback.price", ...stakes, contempt };
  return (
    <div class="stakes-form">
      <Choice
        label="Position"
        options={POSITIONS}
        value={position}
        onChange={(to) => setChanged({ ...changed, position: to })}
      />
      <Choice
        label="Effect"
        options={EFFECTS}
        value={effect}
        onChange={(to) => setChanged({ ...changed, effect: to })}
      />
      <Choice
        label="Buys a die"
        options={RESOURCES}
        value={resource}
        onChange={(to) => setChanged({ ...changed, resource: to })}
      />
      {!action.accepted && (
        <Choice
          label="Price in Contempt"
          options={[0, 1, 2]}
          show={(price) => (price ? `${price} Contempt` : "Free")}
          value={contempt}
          onChange={setContempt}
        />
      )}
      <div class="row ruling-foot">
        {children}
        <CommandButton class="primary" {...button} command={command}>
          {action.accepted ? "Set stakes" : "Set price"}
        </CommandButton>
      </div>
    </div>
  );
}
