import { type Kinds, useClient } from "../../../connection";
import { EnterDice } from "../../../features/actions/RealDice";
import { isOpen, isOver, latestRoll } from "../../../features/actions/stages";
import { Answers, Card, CommandButton, Opener } from "../../../widgets";
import { Cup, PanicDice } from "../marks";
import {
  type Action,
  type Badge,
  credits,
  type File,
  isUp,
  type Panic,
  staffOf,
  usable,
  useHandbook,
} from "../terms";
import { GoalCard } from "./Goal";

/** All that waits on one character, most urgent first. */
export function Pending({ file }: { file: File }) {
  const { records } = useClient();
  const fallen = isUp(file.health) ? staffOf(records, file.badge.faction) : [];
  return (
    <>
      {file.blows.map((blow) => (
        <BlowCard key={blow.id} blow={blow} file={file} />
      ))}
      {file.panics.map(
        (panic) => panic.stage !== "settled" && <PanicCard key={panic.id} panic={panic} />,
      )}
      <DyingCard file={file} />
      {file.actions.filter(isOpen).map((action) => (
        <GoalCard key={action.id} action={action} />
      ))}
      {fallen.map(
        (other) =>
          other.condition === "sealed" && (
            <Card key={other.id} tone="danger" kicker="Not moving" title={other.name}>
              <CheckVitals by={file.seat} of={other} />
            </Card>
          ),
      )}
      {file.transfers.map((transfer) => (
        <TransferCard key={transfer.id} transfer={transfer} seat={file.seat} />
      ))}
    </>
  );
}

/** The character's last Goal or Panic roll, once it is over. */
export function lastRollOf({ actions, panics }: File) {
  const isDecided = (each: Action | Panic) => each.rolled_at !== null || each.stage === "declined";
  const last = latestRoll([...actions, ...panics].filter(isDecided));
  return last && isOver(last) ? last : undefined;
}

export function LastRoll({ file }: { file: File }) {
  const last = lastRollOf(file);
  if (!last) return null;
  return last.kind === "action" ? <GoalCard action={last} /> : <PanicCard panic={last} />;
}

export function RealPanic({ panic }: { panic: Panic }) {
  return (
    <EnterDice count={2} command={(dice) => ({ type: "panic.roll", panic: panic.id, dice })} />
  );
}

function PanicCard({ panic }: { panic: Panic }) {
  const { records, me } = useClient();
  return (
    <Card
      tone={panic.stage === "settled" ? undefined : "danger"}
      kicker={panic.stage === "settled" ? "Last Panic roll" : "Panic roll"}
      title={panic.text || "Hold your nerve"}
    >
      <PanicDice of={panic} />
      {panic.stage === "called" && (
        <>
          <p class="muted">
            Any 6 and you are fine. Otherwise a sum over your Calm of{" "}
            {records.get("account", panic.seat)?.calm} is Panic.
          </p>
          {me.role === "gm" && <RealPanic panic={panic} />}
          <CommandButton class="primary" command={{ type: "panic.roll", panic: panic.id }}>
            Roll for Panic
          </CommandButton>
        </>
      )}
    </Card>
  );
}

function BlowCard({ blow, file }: { blow: Kinds["blow"]; file: File }) {
  const suit = usable(file, "suit");
  const last = file.health.hindrances.length + 1 >= useHandbook().rules.hindrance_slots;
  return (
    <Card tone="danger" kicker="A Hindrance is coming" title={blow.text}>
      {last && <p class="danger">It would fill your last slot.</p>}
      {suit && (
        <CommandButton class="primary" command={{ type: "blow.take", blow: blow.id, suit: true }}>
          The {suit.name} stops it, and is ruined
        </CommandButton>
      )}
      <CommandButton command={{ type: "blow.take", blow: blow.id }}>
        Take the Hindrance
      </CommandButton>
    </Card>
  );
}

function DyingCard({ file: { health, seat } }: { file: File }) {
  if (health.condition === "dying") {
    return (
      <Card tone="danger" kicker="Medical record" title="These are your last moments">
        <p>You can still act. What will you be remembered for?</p>
        <Opener class="grave" title="Is that the end?" button="I fall…">
          <p>Two dice go under the cup. Nobody sees them until someone checks on you.</p>
          <CommandButton class="primary" command={{ type: "character.fall", seat }}>
            Fall, and seal the dice
          </CommandButton>
        </Opener>
      </Card>
    );
  }
  return health.condition === "sealed" ? (
    <Card tone="danger" kicker="You are down" title="Your dice are sealed">
      <div class="row">
        <Cup />
        <p class="grow">
          Not even the Guide knows. Lie still, and hope that someone checks you for vital signs.
        </p>
      </div>
    </Card>
  ) : null;
}

/** With the `tagKey` of a scanned tag, or else by a tap. */
export function CheckVitals({ by, of, tagKey }: { by: string; of: Badge; tagKey?: string }) {
  const { records, me } = useClient();
  const allowed = !useHandbook().rules.tags_only || tagKey || me.role === "gm";
  const checker = records.get("health", of.id)?.checked_by;
  return (
    <>
      <div class="row">
        <Cup />
        <p class="grow">
          {checker
            ? `${checker} is checking. The Guide will lift the cup.`
            : allowed
              ? "Their dice are sealed. If you can get to them, you can find out."
              : "Their dice are sealed. Go to them, and scan their tag."}
        </p>
      </div>
      {allowed && !checker && (
        <CommandButton
          class="primary"
          command={{ type: "vitals.check", seat: by, of: of.id, key: tagKey }}
        >
          Check for vital signs
        </CommandButton>
      )}
    </>
  );
}

function TransferCard({ transfer, seat }: { transfer: Kinds["transfer"]; seat: string }) {
  const { records } = useClient();
  const theirs = transfer.payer === seat;
  const other = records.get("badge", theirs ? transfer.asker : transfer.payer)?.name;
  const amount = credits(transfer.amount);
  return (
    <Card
      tone={theirs ? "calling" : undefined}
      kicker="Transfer of Debt"
      title={theirs ? `Take on ${amount} from ${other}?` : `${other} is asked to take ${amount}`}
    >
      {transfer.text && <p class="prose">{transfer.text}</p>}
      <Answers
        no={[theirs ? "Refuse" : "Take it back", { type: "transfer.drop", transfer: transfer.id }]}
        yes={theirs && ["Agree", { type: "transfer.accept", transfer: transfer.id }]}
      />
    </Card>
  );
}
