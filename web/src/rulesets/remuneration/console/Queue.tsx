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
import { CommandButton, diceCount, dotted, ListItem, Opener } from "../../../widgets";
import { Select } from "../../../widgets/fields";
import { useForm } from "../../../widgets/forms";
import { PanicDice, PoolOf } from "../marks";
import { CircumstanceFields } from "../moves/Goal";
import { RealPanic } from "../moves/Pending";
import { type Action, type File, fileOf, isUp, type Panic, staffOf, useHandbook } from "../terms";
import { Settling } from "./Settling";
import { EarnTrait } from "./Tools";

const QUEUE: ActionQueue = {
  what: () => "Goal",
  text: ({ name, text }) => `${name}: ${text}`,
  kicker: ({ stage, name, tool }) => (stage === "rolled" ? dotted(name, tool) : `${name}’s Goal`),
  Staking,
  Settling,
  Waiting,
};

export function requestsIn(records: Records): Request[] {
  const panics = records.all("panic", { stage: "rolled" });
  const dying = records
    .all("health")
    .filter(({ condition, checked_by }) => condition === "dying" || checked_by)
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
      what: "Panic",
      text: panic.name,
      card: <Panicking panic={panic} />,
    })),
    ...requestsFor(dying, ({ file, checked_by }) => ({
      urgent: Boolean(checked_by),
      what: "Death",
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
          Let them roll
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
    <RequestCard kicker={panic.text} title={`${panic.name} panics`}>
      <PanicDice of={{ ...panic, row }} />
      <div class="row ruling-foot">
        <Select
          bare
          label="The row to apply"
          options={rows.map(({ sum, name }) => [String(sum), `${sum}. ${name}`])}
          value={String(row)}
          onChange={(sum) => setRow(Number(sum))}
        />
        <CommandButton command={{ ...settle, effects: false }}>Only play it</CommandButton>
        <MainButton command={settle}>Apply it</MainButton>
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
      Apply all {panics.length} rows
    </AllAtOnce>
  ) : null;
}

export function Fall({ file: { seat, character } }: { file: File }) {
  return (
    <Opener class="grave" title={`${character.name} falls`} button="They fall…">
      <p>Nobody sees the dice, you included, until another character checks on them.</p>
      <CommandButton class="primary" command={{ type: "character.fall", seat }}>
        Seal two dice
      </CommandButton>
      <CommandButton command={{ type: "character.fall", seat, real_cup: true }}>
        I have put two under a real cup
      </CommandButton>
    </Opener>
  );
}

function DeathRequest({ file }: { file: File }) {
  const { seat, health, character } = file;
  return health.checked_by ? (
    <RequestCard title={`Lift ${character.name}’s cup`}>
      <p class="muted">{health.checked_by} is checking for vital signs.</p>
      <EnterDice
        class="primary"
        count={2}
        command={(dice) => ({ type: "vitals.read", of: seat, dice })}
      />
    </RequestCard>
  ) : (
    <RequestCard title={`${character.name}’s last moments`}>
      <p class="muted">Give them one deed that matters. Patching up a Hindrance saves them.</p>
      <div class="row ruling-foot">
        <CommandButton
          command={{ type: "character.rule", seat, fate: "active", keep_effects: true }}
        >
          They pull through
        </CommandButton>
        <Fall file={file} />
      </div>
    </RequestCard>
  );
}

function Waiting({ action }: { action: Action }) {
  return (
    <ListItem title={action.name} note={`${diceCount(action.pool)}: ${action.text}`}>
      <Opener class="plain small" title={action.text} button="Change">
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
      <ListItem key={panic.id} title={panic.name} note="Owes a Panic roll">
        <CommandButton class="plain small" command={{ type: "panic.drop", panic: panic.id }}>
          Let off
        </CommandButton>
        <RealPanic panic={panic} />
        <CommandButton command={{ type: "panic.roll", panic: panic.id }}>Roll</CommandButton>
      </ListItem>
    ));
  const blows = useShown("blow").map(({ id: blow, name, text }) => (
    <ListItem key={blow} title={name} note={`Does their Suit stop “${text}”?`}>
      <CommandButton command={{ type: "blow.take", blow, suit: true }}>It does</CommandButton>
      <CommandButton command={{ type: "blow.take", blow }}>It does not</CommandButton>
    </ListItem>
  ));
  const staff = staffOf(records);
  const unchecked = staff
    .filter(({ faction, condition }) => shows(faction) && condition === "sealed")
    .filter(({ id }) => !records.get("health", id)?.checked_by)
    .map(({ id: of, name }) => (
      <ListItem key={of} title={name} note="Down, with the dice sealed">
        <Opener title={`Who checks ${name}?`} button="Someone checks…">
          {staff.filter(isUp).map(({ id: seat, name }) => (
            <CommandButton key={seat} command={{ type: "vitals.check", seat, of }}>
              {name}
            </CommandButton>
          ))}
        </Opener>
      </ListItem>
    ));
  const rollAll = panics.length > 1 && (
    <CommandButton class="small" command={{ type: "panic.roll_all" }}>
      Roll every Panic
    </CommandButton>
  );
  return <WithThePlayers queue={QUEUE} aside={rollAll} above={[panics, blows]} below={unchecked} />;
}
