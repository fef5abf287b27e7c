import { type Kinds, useClient } from "../../../connection";
import { EnterDice } from "../../../features/actions/RealDice";
import { isOpen, isOver, latestRoll } from "../../../features/actions/stages";
import { tr } from "../../../i18n";
import { Answers, Card, CommandButton, Opener } from "../../../widgets";
import { Cup, PanicDice } from "../marks";
import {
  type Action,
  type Badge,
  credits,
  type File,
  type Panic,
  staffOf,
  usable,
  useHandbook,
} from "../terms";
import { GoalCard } from "./Goal";

/** All that waits on one character, most urgent first. */
export function Pending({ file }: { file: File }) {
  const { records } = useClient();
  const fallen = file.health.is_up ? staffOf(records, file.badge.faction) : [];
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
            <Card key={other.id} tone="danger" kicker={tr("Not moving")} title={other.name}>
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
      kicker={panic.stage === "settled" ? tr("Last Panic roll") : tr("Panic roll")}
      title={panic.text || tr("Hold your nerve")}
    >
      <PanicDice of={panic} />
      {panic.stage === "called" && (
        <>
          <p class="muted">
            {tr("Any 6 and you are fine. Otherwise a sum over your Calm of {calm} is Panic.", {
              calm: records.get("account", panic.seat)?.calm ?? "",
            })}
          </p>
          {me.role === "gm" && <RealPanic panic={panic} />}
          <CommandButton class="primary" command={{ type: "panic.roll", panic: panic.id }}>
            {tr("Roll for Panic")}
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
    <Card tone="danger" kicker={tr("A Hindrance is coming")} title={blow.text}>
      {last && <p class="danger">{tr("It would fill your last slot.")}</p>}
      {suit && (
        <CommandButton class="primary" command={{ type: "blow.take", blow: blow.id, suit: true }}>
          {tr("The {suit} stops it, and is ruined", { suit: suit.name })}
        </CommandButton>
      )}
      <CommandButton command={{ type: "blow.take", blow: blow.id }}>
        {tr("Take the Hindrance")}
      </CommandButton>
    </Card>
  );
}

function DyingCard({ file: { health, seat } }: { file: File }) {
  if (health.condition === "dying") {
    return (
      <Card tone="danger" kicker={tr("Medical record")} title={tr("These are your last moments")}>
        <p>{tr("You can still act. What will you be remembered for?")}</p>
        <Opener class="grave" title={tr("Is that the end?")} button={tr("I fall…")}>
          <p>{tr("Two dice go under the cup. Nobody sees them until someone checks on you.")}</p>
          <CommandButton class="primary" command={{ type: "character.fall", seat }}>
            {tr("Fall, and seal the dice")}
          </CommandButton>
        </Opener>
      </Card>
    );
  }
  return health.condition === "sealed" ? (
    <Card tone="danger" kicker={tr("You are down")} title={tr("Your dice are sealed")}>
      <div class="row">
        <Cup />
        <p class="grow">
          {tr(
            "Not even the Guide knows. Lie still, and hope that someone checks you for vital signs.",
          )}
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
            ? tr("{checker} is checking. The Guide will lift the cup.", { checker })
            : allowed
              ? tr("Their dice are sealed. If you can get to them, you can find out.")
              : tr("Their dice are sealed. Go to them, and scan their tag.")}
        </p>
      </div>
      {allowed && !checker && (
        <CommandButton
          class="primary"
          command={{ type: "vitals.check", seat: by, of: of.id, key: tagKey }}
        >
          {tr("Check for vital signs")}
        </CommandButton>
      )}
    </>
  );
}

function TransferCard({ transfer, seat }: { transfer: Kinds["transfer"]; seat: string }) {
  const { records } = useClient();
  const theirs = transfer.payer === seat;
  const other = records.get("badge", theirs ? transfer.asker : transfer.payer)?.name ?? "";
  const amount = credits(transfer.amount);
  return (
    <Card
      tone={theirs ? "calling" : undefined}
      kicker={tr("Transfer of Debt")}
      title={
        theirs
          ? tr("Take on {credits} from {character}?", { credits: amount, character: other })
          : tr("{character} is asked to take {credits}", { character: other, credits: amount })
      }
    >
      {transfer.text && <p class="prose">{transfer.text}</p>}
      <Answers
        no={[
          theirs ? tr("Refuse") : tr("Take it back"),
          { type: "transfer.drop", transfer: transfer.id },
        ]}
        yes={theirs && [tr("Agree"), { type: "transfer.accept", transfer: transfer.id }]}
      />
    </Card>
  );
}
