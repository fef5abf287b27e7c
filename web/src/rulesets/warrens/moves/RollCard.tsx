import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useClient, useNow, usePreview, useStored } from "../../../connection";
import { ActionCard, BackOut, Share } from "../../../features/actions/ActionCard";
import { Odds } from "../../../features/actions/drawings";
import { isOpen } from "../../../features/actions/stages";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { rich, tr, trn } from "../../../i18n";
import { CommandButton, Flag, Icon, Opener, Pool, StoredOpener, TimeLeft } from "../../../widgets";
import { TextField } from "../../../widgets/fields";
import { CommandForm } from "../../../widgets/forms";
import { Mark, Results, RolledDice, Stakes } from "../marks";
import type { Pledge } from "../protocol";
import { ACTIVITIES, type Action, amountOf, awaitsAccepting, canHelp } from "../terms";

/** Whether it is the faction's turn to take the action on. */
export function hasNextMove(action: Action): boolean {
  return action.can_roll || awaitsAccepting(action);
}

export function NextMove({ action }: { action: Action }) {
  const accept = action.price
    ? tr("Take {contempt}", { contempt: amountOf(action.price, "contempt") })
    : tr("Accept: it is free");
  const type = action.can_roll ? "action.roll" : "flashback.accept";
  return (
    <CommandButton class="primary" command={{ type, action: action.id }}>
      {action.can_roll ? trn("Roll {count} die", "Roll {count} dice", action.pool) : accept}
    </CommandButton>
  );
}

export function kindOf(action: Action): string {
  if (action.private) return tr("In private");
  return action.flashback_of ? tr("Flashback") : ACTIVITIES[action.activity];
}

export function Target({ action }: { action: Action }) {
  const [target, foe] = [action.untitled ? "" : action.target, action.foe];
  const against =
    foe && (target ? tr("{target}, against {foe}", { target, foe }) : tr("Against {foe}", { foe }));
  return against || target ? <p class="muted small">{against || target}</p> : null;
}

/** Keeps a private action behind a tap, since teammates look at each other's phones. */
export function FoldedIfPrivate(props: { action: Action; children: ComponentChildren }) {
  const { action, children } = props;
  if (!action.private) return <>{children}</>;
  const stands = action.can_roll
    ? tr("In private: ready to roll")
    : isOpen(action)
      ? tr("In private: with a GM")
      : tr("In private: over");
  return (
    <details class="folded">
      <summary>
        <Icon name="lock" /> {stands}
      </summary>
      {children}
    </details>
  );
}

/** One of the faction's own open actions. `underThumb` says that its next move is shown elsewhere. */
export function RollCard({ action, underThumb }: { action: Action; underThumb?: boolean }) {
  const outlook = useClient().records.get("outlook", action.id);
  const calling = hasNextMove(action);
  const sharing = (
    <span class="muted small">
      <Icon name={action.public ? "eye" : "lock"} />{" "}
      {action.public ? tr("Public") : action.private ? tr("Hidden from teammates") : tr("Secret")}
    </span>
  );
  const moves = (
    <>
      {calling && !underThumb && <NextMove action={action} />}
      {!action.waiting_on && <OtherMoves action={action} />}
    </>
  );
  return (
    <ActionCard
      action={action}
      calling={calling}
      kicker={`${kindOf(action)} · ${action.by}`}
      aside={sharing}
      waiting={waitingFor(action)}
      below={moves}
    >
      <Target action={action} />
      {action.stage !== "proposed" && (
        <div class="row">
          <span class="grow">
            <Stakes of={action} />
          </span>
          {action.stage === "staked" && <Pool size={action.pool} />}
        </div>
      )}
      <RolledDice of={action} />
      {action.stage === "rolled" && <Results of={outlook} />}
      {action.can_roll && <PoolMoves action={action} />}
      {awaitsAccepting(action) && !action.waiting_on && (
        <p>
          {tr("The GM’s price: {contempt}.", { contempt: amountOf(action.price ?? 0, "contempt") })}
        </p>
      )}
    </ActionCard>
  );
}

function waitingFor(action: Action): ComponentChildren {
  if (action.waiting_on) return tr("Waiting for the flashback.");
  if (hasNextMove(action)) return null;
  if (!action.accepted) return tr("Waiting for a GM to name its price.");
  if (action.stage === "proposed") return tr("Waiting for a GM to set the stakes.");
  if (action.settles_at === null) return tr("Waiting for a GM to settle it.");
  return rich("Settles in {time}", { time: <TimeLeft of={{ ends_at: action.settles_at }} /> });
}

const NONE_TO_SPEND: Record<Action["resource"], string> = {
  supplies: tr("No Supplies to spend"),
  tools: tr("No Tools to spend"),
  security: tr("No Security to spend"),
};

function PoolMoves({ action }: { action: Action }) {
  const { records } = useClient();
  const { spend, assist, id, faction, moves } = action;
  const affordable = !!records.get("stock", faction)?.free[action.resource];
  const asked = action.asked.map((each) => records.nameOf("faction", each)).join(", ");
  return (
    <>
      <Odds
        odds={action.odds}
        outcomes={{ bad: tr("bad"), partial: tr("partial"), critical: tr("critical") }}
      />
      <Prospects action={action} />
      {spend && <Pledged action={action} pledge={spend} />}
      {assist && (
        <p class="small">
          {rich("{faction}: {player} assists", {
            faction: <FactionFlag id={assist.faction} />,
            player: assist.by,
          })}
        </p>
      )}
      {!assist && (action.asked_all || asked) && (
        <p class="muted small">
          {action.asked_all
            ? tr("Asked for help: everyone")
            : tr("Asked for help: {factions}", { factions: asked })}
        </p>
      )}
      {(moves.includes("spend") || moves.includes("ask")) && (
        <div class="row fill">
          {moves.includes("spend") && (
            <CommandButton off={!affordable} command={{ type: "action.spend", action: id }}>
              {affordable
                ? tr("Spend {goods}", { goods: amountOf(1, action.resource) })
                : NONE_TO_SPEND[action.resource]}
            </CommandButton>
          )}
          {moves.includes("ask") && <AskForHelp action={action} />}
        </div>
      )}
    </>
  );
}

/** A die that a faction has paid for, and can take back until the roll. */
export function Pledged({ action, pledge }: { action: Action; pledge: Pledge }) {
  const { faction, pay, by } = pledge;
  const places = { player: by, price: amountOf(1, pay) };
  return (
    <div class="row">
      <span class="grow small">
        <Mark of={pay} />{" "}
        {faction === action.faction
          ? tr("{player} spends {price}", places)
          : tr("{player} assists, for {price}", places)}
      </span>
      <CommandButton
        class="plain small"
        command={{ type: "action.unpledge", action: action.id, faction }}
      >
        {tr("Take back")}
      </CommandButton>
    </div>
  );
}

/** What each outcome would bring as things stand. */
function Prospects({ action }: { action: Action }) {
  const { records, game } = useClient();
  const full = records.all("clock").map((clock) => clock.filled === clock.segments);
  const standing = [
    action.position,
    action.effect,
    action.pool,
    full,
    records.get("site", action.site),
    game.status,
  ];
  const preview = usePreview({ type: "action.roll", action: action.id }, standing);
  return (
    <dl class="prospects">
      {((preview?.ok && preview.prospects) || []).map(({ faces, words }) => (
        <>
          <dt class="muted">{faces}</dt>
          <dd>{words}</dd>
        </>
      ))}
    </dl>
  );
}

function AskForHelp({ action }: { action: Action }) {
  const { records } = useClient();

  const others = records.all("faction").filter(({ id }) => canHelp(action, id));
  const ask = { type: "action.ask", action: action.id } as const;
  return (
    <Opener title={tr("Ask for help")}>
      <p class="muted">
        {tr("An assist adds a die. Whoever you ask will see this action and its stakes.")}
      </p>
      <CommandButton closes class="primary" command={ask}>
        {tr("Ask everyone")}
      </CommandButton>
      <div class="picks">
        {others.map((faction) => (
          <CommandButton closes key={faction.id} command={{ ...ask, faction: faction.id }}>
            <Flag of={faction} />
          </CommandButton>
        ))}
      </div>
    </Opener>
  );
}

function OtherMoves({ action }: { action: Action }) {
  const left = useClient().records.get("allowance", action.faction)?.flashbacks ?? 0;
  const rolled = action.stage === "rolled";
  return (
    <div class="row fill small other-moves">
      {action.moves.includes("flash_back") && left > 0 && (
        <StoredOpener
          name={`flashback:${action.id}`}
          title={tr("Flash back")}
          class={rolled ? "" : "plain"}
        >
          <Flashback action={action} />
        </StoredOpener>
      )}
      {!action.private && <Share class="plain" action={action} />}
      {!rolled && <BackOut class="plain" action={action} />}
    </div>
  );
}

const SOON_MS = 25_000;
const IDLE_MS = 60_000;

/** Keeps a routine roll from settling, until the form has been left alone for a minute. */
function useHoldWhileWriting({ id, settles_at }: Action, text: string): void {
  const client = useClient();
  const now = useNow(1_000);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is when the text last changed
  const typedAt = useMemo(() => client.now(), [text]);
  const running = client.game.status === "running";
  const due = running && settles_at !== null && settles_at - now < SOON_MS;
  const wanted = due && now - typedAt < IDLE_MS;
  // biome-ignore lint/correctness/useExhaustiveDependencies: asks again until it is answered
  useEffect(() => {
    if (wanted) client.sendSilently({ type: "flashback.wait", action: id });
  }, [wanted, Math.floor(now / 2_000)]);
}

function Flashback({ action }: { action: Action }) {
  const [text, setText] = useStored(`flashback:${action.faction}`, "");
  useHoldWhileWriting(action, text);
  return (
    <CommandForm
      command={text.trim() && { type: "flashback.declare", action: action.id, text }}
      submit={tr("Tell the GM")}
      draft={`flashback:${action.faction}`}
    >
      {action.settles_at !== null && <p>{tr("The roll waits while you write.")}</p>}
      <p class="muted">
        {tr(
          "A GM names a price in Contempt, and you roll to see how well you prepared. It can better this action’s stakes.",
        )}
      </p>
      <TextField
        long
        label={tr("What did you do earlier?")}
        hint={tr("Last night we oiled the hinges.")}
        value={text}
        onChange={setText}
      />
    </CommandForm>
  );
}
