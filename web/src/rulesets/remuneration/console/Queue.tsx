import { useState } from "preact/hooks";
import { type Kinds, type Records, useClient } from "../../../connection";
import { RollButton } from "../../../features/actions/ActionCard";
import { AllAtOnce } from "../../../features/actions/AllAtOnce";
import {
  type ActionQueue,
  actionRequests,
  Decline,
  WithThePlayers,
} from "../../../features/actions/queue";
import { EnterDice, RealRoll } from "../../../features/actions/RealDice";
import { prompts } from "../../../features/control/Prompts";
import { MainButton, RequestCard } from "../../../features/control/RequestCard";
import {
  type Request,
  requestsFor,
  useDesk,
  useOwnRecords,
  useShown,
} from "../../../features/control/requests";
import { tr, trc, trn } from "../../../i18n";
import { CommandButton, diceCount, dotted, ListItem, labelled, Opener } from "../../../widgets";
import { Select } from "../../../widgets/fields";
import { useForm } from "../../../widgets/forms";
import { PanicDice, PoolOf } from "../marks";
import { CircumstanceFields } from "../moves/Goal";
import { RealPanic } from "../moves/Pending";
import { type Action, type File, fileOf, type Panic, staffOf, useHandbook } from "../terms";
import { Settling } from "./Settling";
import { EarnTrait } from "./Tools";

const QUEUE: ActionQueue = {
  what: () => tr("Goal"),
  text: ({ name, text }) => labelled(name, text),
  kicker: ({ stage, name, tool }) =>
    stage === "rolled" ? dotted(name, tool) : tr("{character}’s Goal", { character: name }),
  Staking,
  Settling,
  Waiting,
};

export function requestsIn(records: Records): Request[] {
  const panics = records.all("panic", { is_request: true });
  const dying = records
    .all("health", { is_request: true })
    .flatMap(({ id }) => fileOf(records, id) ?? [])
    .map((file) => ({ ...file.health, file }));
  const answers = ({ topic }: Kinds["prompt"]) => {
    const [kind, seat] = topic.split(":");
    return kind === "trait" && seat && <EarnTrait seat={seat} />;
  };
  return [
    ...actionRequests(records, QUEUE),
    ...requestsFor(panics, (panic) => ({
      at: panic.rolled_at,
      what: tr("Panic"),
      text: panic.name,
      card: <Panicking panic={panic} />,
    })),
    ...requestsFor(dying, ({ file, checked_by }) => ({
      urgent: Boolean(checked_by),
      what: tr("Death"),
      text: file.badge.name,
      card: <DeathRequest file={file} />,
    })),
    ...prompts(records, answers),
  ];
}

/** `overrule` says that the Guide has opened a ruling that was made, to change it. */
function Staking({ action, overrule = false }: { action: Action; overrule?: boolean }) {
  const file = fileOf(useClient().records, action.seat);
  const { difficult, advantaged, trait, hindrance } = action;
  const asked = { difficult, advantaged, trait, hindrance };
  const [changes, , set] = useForm({});
  const value = { ...asked, ...changes };
  const changed = JSON.stringify(value) !== JSON.stringify(asked);
  return (
    <>
      {action.tool && <p class="muted">{action.tool}</p>}
      {file && <CircumstanceFields file={file} value={value} onChange={set} />}
      {!changed && <PoolOf action={action} />}
      <div class="row ruling-foot">
        <Decline action={action} overrule={overrule} />
        {!changed && <RealRoll action={action} />}
        <MainButton command={{ type: "action.stakes", action: action.id, overrule, ...value }}>
          {tr("Let them roll")}
        </MainButton>
      </div>
    </>
  );
}

function Panicking({ panic }: { panic: Panic }) {
  const rows = useHandbook().panic_table;
  const [row, setRow] = useState(panic.row ?? 0);
  const settle = { type: "panic.settle", panic: panic.id, row } as const;
  return (
    <RequestCard kicker={panic.text} title={tr("{character} panics", { character: panic.name })}>
      <PanicDice of={{ ...panic, row }} />
      <div class="row ruling-foot">
        <Select
          bare
          label={tr("The row to apply")}
          options={rows.map(({ sum, name }) => [String(sum), `${sum}. ${name}`])}
          value={String(row)}
          onChange={(sum) => setRow(Number(sum))}
        />
        <CommandButton command={{ ...settle, effects: false }}>{tr("Only play it")}</CommandButton>
        <MainButton command={settle}>{tr("Apply it")}</MainButton>
      </div>
    </RequestCard>
  );
}

export function EveryPanic({ among }: { among: Request[] }) {
  const rows = useHandbook().panic_table;
  const panics = useOwnRecords(among, "panic");
  const struck = (sum: number) => panics.filter(({ row }) => row === sum).map(({ name }) => name);
  return panics.length > 1 ? (
    <AllAtOnce
      results={rows.map(({ sum, name }) => [`${sum}. ${name}`, struck(sum)])}
      command={{ type: "panic.settle_all", panics: panics.map(({ id }) => id) }}
    >
      {trn("Apply {count} row", "Apply all {count} rows", panics.length)}
    </AllAtOnce>
  ) : null;
}

export function Fall({ file: { seat, character } }: { file: File }) {
  return (
    <Opener
      class="grave"
      title={tr("{character} falls", { character: character.name })}
      button={tr("They fall…")}
    >
      <p>{tr("Nobody sees the dice, you included, until another character checks on them.")}</p>
      <CommandButton class="primary" command={{ type: "character.fall", seat }}>
        {tr("Seal two dice")}
      </CommandButton>
      <CommandButton command={{ type: "character.fall", seat, real_cup: true }}>
        {tr("I have put two under a real cup")}
      </CommandButton>
    </Opener>
  );
}

function DeathRequest({ file }: { file: File }) {
  const { seat, health, character } = file;
  return health.checked_by ? (
    <RequestCard title={tr("Lift {character}’s cup", { character: character.name })}>
      <p class="muted">
        {tr("{checker} is checking for vital signs.", { checker: health.checked_by })}
      </p>
      <EnterDice
        class="primary"
        count={2}
        command={(dice) => ({ type: "vitals.read", of: seat, dice })}
      />
    </RequestCard>
  ) : (
    <RequestCard title={tr("{character}’s last moments", { character: character.name })}>
      <p class="muted">
        {tr("Give them one deed that matters. Patching up a Hindrance saves them.")}
      </p>
      <div class="row ruling-foot">
        <CommandButton
          command={{ type: "character.rule", seat, fate: "active", keep_effects: true }}
        >
          {tr("They pull through")}
        </CommandButton>
        <Fall file={file} />
      </div>
    </RequestCard>
  );
}

function Waiting({ action }: { action: Action }) {
  return (
    <ListItem title={action.name} note={labelled(diceCount(action.pool), action.text)}>
      <Opener class="plain small" title={action.text} button={tr("Change")}>
        <Staking overrule action={action} />
      </Opener>
      <RealRoll action={action} />
      <RollButton action={action} />
    </ListItem>
  );
}

/** What waits on players, and that the Guide can do for them. */
export function UnderWay() {
  const { records } = useClient();
  const { shows } = useDesk();
  const panics = useShown("panic")
    .filter(({ stage }) => stage === "called")
    .map((panic) => (
      <ListItem key={panic.id} title={panic.name} note={tr("Owes a Panic roll")}>
        <CommandButton class="plain small" command={{ type: "panic.drop", panic: panic.id }}>
          {tr("Let off")}
        </CommandButton>
        <RealPanic panic={panic} />
        <CommandButton command={{ type: "panic.roll", panic: panic.id }}>
          {tr("Roll")}
        </CommandButton>
      </ListItem>
    ));
  const blows = useShown("blow").map(({ id: blow, name, text }) => (
    <ListItem
      key={blow}
      title={name}
      note={tr("Does their Suit stop “{hindrance}”?", { hindrance: text })}
    >
      <CommandButton command={{ type: "blow.take", blow, suit: true }}>
        {trc("the Suit stops it", "It does")}
      </CommandButton>
      <CommandButton command={{ type: "blow.take", blow }}>
        {trc("the Suit stops it", "It does not")}
      </CommandButton>
    </ListItem>
  ));
  const staff = staffOf(records);
  const unchecked = staff
    .filter(({ faction, condition }) => shows(faction) && condition === "sealed")
    .filter(({ id }) => !records.get("health", id)?.checked_by)
    .map(({ id: of, name }) => (
      <ListItem key={of} title={name} note={tr("Down, with the dice sealed")}>
        <Opener
          title={tr("Who checks {character}?", { character: name })}
          button={tr("Someone checks…")}
        >
          {staff
            .filter((each) => each.is_up)
            .map(({ id: seat, name }) => (
              <CommandButton key={seat} command={{ type: "vitals.check", seat, of }}>
                {name}
              </CommandButton>
            ))}
        </Opener>
      </ListItem>
    ));
  const rollAll = panics.length > 1 && (
    <CommandButton class="small" command={{ type: "panic.roll_all" }}>
      {tr("Roll every Panic")}
    </CommandButton>
  );
  return <WithThePlayers queue={QUEUE} aside={rollAll} above={[panics, blows]} below={unchecked} />;
}
