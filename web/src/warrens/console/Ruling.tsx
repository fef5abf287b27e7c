import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLink } from "../../connection/hooks";
import type { Command } from "../../connection/protocol";
import { Age } from "../../console/Summons";
import { Card } from "../../widgets/Card";
import { CommandForm, Do } from "../../widgets/Do";
import { Flag } from "../../widgets/Emblem";
import { Choice, TextField } from "../../widgets/fields";
import { Icon } from "../../widgets/Icon";
import { Opener } from "../../widgets/Sheet";
import { useJustChanged } from "../../widgets/useJustChanged";
import { titled } from "../../widgets/words";
import { Stakes, Throw, Upshot } from "../marks";
import { kindOf, Target } from "../moves/ActionCard";
import { type Action, EFFECTS, POSITIONS, RESOURCES } from "../terms";
import { EditResult } from "./EditResult";

/** An action that waits for a GM. What is pre-filled takes one tap. */
export function Ruling({ action, first }: { action: Action; first: boolean }) {
  const { records } = useLink();
  const interrupted = records.get("action", action.flashback_of);
  const notes = records.all("note").filter((note) => note.faction === action.faction);
  // When another GM clears the top of the queue, a tap meant for it must not land on the next.
  const off = useJustChanged(`${first}`) && first;
  const hotkey = first ? "A" : undefined;
  return (
    <Card
      tone={first ? "calling" : undefined}
      kicker={
        <>
          <Flag of={records.get("faction", action.faction)} /> {action.by} · {kindOf(action)}
          {action.public && <Icon name="eye" />}
        </>
      }
      aside={<Age at={action.rolled_at ?? action.at} />}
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
            <Do
              class="primary"
              off={off}
              hotkey={hotkey}
              command={{ type: "action.settle", action: action.id }}
            >
              Settle
            </Do>
          </div>
        </>
      ) : (
        <StakesForm action={action} off={off} hotkey={hotkey}>
          <Decline action={action} />
        </StakesForm>
      )}
    </Card>
  );
}

export function Share({ action }: { action: Action }) {
  return action.public ? null : (
    <Do class="plain small" command={{ type: "action.share", action: action.id }}>
      Show room
    </Do>
  );
}

interface StakesProps {
  action: Action;
  off?: boolean;
  hotkey?: string;
  onDone?: () => void;
  children?: ComponentChildren;
}

export function StakesForm({ action, children, ...button }: StakesProps) {
  const [changed, setChanged] = useState<Partial<Pick<Action, "position" | "effect" | "resource">>>(
    {},
  );
  const [contempt, setContempt] = useState(action.price ?? 1);
  const { position, effect, resource } = { ...action, ...changed };
  const stakes = { action: action.id, position, effect, resource };
  const command: Command = action.accepted
    ? { type: "action.stakes", ...stakes }
    : { type: "flashback.price", ...stakes, contempt };
  return (
    <div class="stakes-form">
      <Choice
        bare
        label="Position"
        options={POSITIONS}
        value={position}
        onChange={(to) => setChanged({ ...changed, position: to })}
      />
      <Choice
        bare
        label="Effect"
        options={EFFECTS}
        value={effect}
        onChange={(to) => setChanged({ ...changed, effect: to })}
      />
      <Choice
        bare
        label="Matching resource"
        options={RESOURCES}
        value={resource}
        onChange={(to) => setChanged({ ...changed, resource: to })}
      />
      {!action.accepted && (
        <Choice
          bare
          label="Price in Contempt"
          options={[0, 1, 2]}
          show={(price) => (price ? `${price} Contempt` : "Free")}
          value={contempt}
          onChange={setContempt}
        />
      )}
      <div class="row ruling-foot">
        {children}
        <Do class="primary" {...button} command={command}>
          {action.accepted ? "Set stakes" : "Set price"}
        </Do>
      </div>
    </div>
  );
}

export function Decline({ action }: { action: Action }) {
  const [reason, setReason] = useState("");
  return (
    <Opener title="Decline this action" button="Decline…">
      {() => (
        <CommandForm
          command={{ type: "action.decline", action: action.id, reason }}
          submit="Decline it"
        >
          <p>“{action.text}”</p>
          <TextField label="Tell them why" value={reason} onChange={setReason} />
        </CommandForm>
      )}
    </Opener>
  );
}
