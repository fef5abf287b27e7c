import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import type { Records } from "../../../connection/records";
import { AllAtOnce } from "../../../features/actions/AllAtOnce";
import { Decline } from "../../../features/actions/Decline";
import { EnterDice } from "../../../features/actions/RealDice";
import { prompts, RequestCard } from "../../../features/control/Prompts";
import { type Request, type Slot, useDesk, useSorted } from "../../../features/control/requests";
import { spentFuses } from "../../../features/fuses/Fuses";
import { CommandButton } from "../../../widgets/buttons";
import { Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Select } from "../../../widgets/fields";
import { counted } from "../../../widgets/words";
import { PanicThrow, PoolOf } from "../marks";
import { CircumstanceFields, RealRoll } from "../moves/Goal";
import { RealPanic } from "../moves/Pressing";
import { type Action, type File, fileOf, isUp, type Panic, staffOf, useHandbook } from "../terms";
import { Settling } from "./Settling";
import { EarnTrait } from "./Tools";

export function requestsIn(records: Records): Request[] {
  const about = ({ kind, id, faction }: Kinds["action" | "panic" | "health"]) => ({
    about: kind,
    id,
    faction,
  });
  const goals = records.all("action").flatMap((action): Request[] => {
    const Draw = { proposed: Stakes, rolled: Settling }[action.stage as string];
    const what = action.stage === "rolled" ? "Settle" : "Goal";
    const [at, text] = [action.rolled_at ?? action.at, `${action.name}: ${action.text}`];
    return Draw
      ? [{ ...about(action), at, what, text, card: (slot) => <Draw action={action} slot={slot} /> }]
      : [];
  });
  const panics = records
    .all("panic")
    .filter(({ stage }) => stage === "rolled")
    .map(
      (panic): Request => ({
        ...about(panic),
        at: panic.rolled_at,
        what: "Panic",
        text: panic.name,
        card: (slot) => <Panicking panic={panic} slot={slot} />,
      }),
    );
  const mortal = records.all("health").flatMap((health): Request[] => {
    const file = fileOf(records, health.id);
    if (!file || !(health.condition === "dying" || health.checked_by)) return [];
    const card = (slot: Slot) => <Mortal file={file} slot={slot} />;
    const urgent = Boolean(health.checked_by);
    return [
      { ...about(health), at: health.at, what: "Death", text: file.badge.name, urgent, card },
    ];
  });
  const answers = ({ topic }: Kinds["prompt"]) => {
    const [kind, seat] = topic.split(":");
    return kind === "trait" && seat && <EarnTrait seat={seat} />;
  };
  return [...spentFuses(records), ...goals, ...panics, ...mortal, ...prompts(records, answers)];
}

function Stakes({ action, slot }: { action: Action; slot: Slot }) {
  return (
    <RequestCard of={action} slot={slot} kicker={`${action.name}’s Goal`} title={action.text}>
      <Judging action={action} main={slot.main} />
    </RequestCard>
  );
}

function Judging({ action, main }: { action: Action; main?: Slot["main"] }) {
  const file = fileOf(useClient().records, action.seat);
  const { difficult, advantaged, trait, hindrance } = action;
  const [changes, setChanges] = useState({});
  const value = { difficult, advantaged, trait, hindrance, ...changes };
  // From the queue it is a first ruling. Anywhere else, the Guide has opened one to change it.
  const overrule = !main;
  const changed =
    JSON.stringify(value) !== JSON.stringify({ difficult, advantaged, trait, hindrance });
  return (
    <>
      {action.tool && <p class="muted">{action.tool}</p>}
      {file && (
        <CircumstanceFields
          file={file}
          value={value}
          onChange={(some) => setChanges({ ...changes, ...some })}
        />
      )}
      {!changed && <PoolOf action={action} />}
      <div class="row ruling-foot">
        <Decline action={action} overrule={overrule} />
        {!changed && <RealRoll action={action} />}
        <CommandButton
          class="primary"
          {...main}
          command={{ type: "action.stakes", action: action.id, overrule, ...value }}
        >
          Let them roll
        </CommandButton>
      </div>
    </>
  );
}

function Panicking({ panic, slot }: { panic: Panic; slot: Slot }) {
  const rows = useHandbook().panic_table;
  const [row, setRow] = useState(panic.row ?? 0);
  const settle = { type: "panic.settle", panic: panic.id, row } as const;
  return (
    <RequestCard of={panic} slot={slot} kicker={panic.text} title={`${panic.name} panics`}>
      <PanicThrow of={{ ...panic, row }} />
      <div class="row ruling-foot">
        <Select
          bare
          label="The row to apply"
          options={rows.map(({ sum, name }) => [String(sum), `${sum}. ${name}`])}
          value={String(row)}
          onChange={(sum) => setRow(Number(sum))}
        />
        <CommandButton command={{ ...settle, effects: false }}>Only play it</CommandButton>
        <CommandButton class="primary" {...slot.main} command={settle}>
          Apply it
        </CommandButton>
      </div>
    </RequestCard>
  );
}

/** Those that another Guide has claimed are left to them. */
export function EveryPanic({ among }: { among: Request[] }) {
  const { records } = useClient();
  const rows = useHandbook().panic_table;
  const panics = useSorted(among).mine.flatMap(
    ({ about, id }) => (about === "panic" && records.get("panic", id)) || [],
  );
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
      {() => (
        <>
          <p>Nobody sees the dice, you included, until another character checks on them.</p>
          <CommandButton class="primary" command={{ type: "character.fall", seat }}>
            Seal two dice
          </CommandButton>
          <CommandButton command={{ type: "character.fall", seat, real_cup: true }}>
            I have put two under a real cup
          </CommandButton>
        </>
      )}
    </Opener>
  );
}

function Mortal({ file, slot }: { file: File; slot: Slot }) {
  const { seat, health, character } = file;
  return health.checked_by ? (
    <RequestCard of={health} slot={slot} title={`Lift ${character.name}’s cup`}>
      <p class="muted">{health.checked_by} is checking for vital signs.</p>
      <EnterDice
        class="primary"
        action={{ pool: 2 }}
        command={(dice) => ({ type: "vitals.read", of: seat, dice })}
      />
    </RequestCard>
  ) : (
    <RequestCard of={health} slot={slot} title={`${character.name}’s last moments`}>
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

/** What waits on players, and that the Guide can do for them. */
export function UnderWay() {
  const { records } = useClient();
  const { shows } = useDesk();
  const mine = <T extends { faction: string }>(some: T[]) =>
    some.filter(({ faction }) => shows(faction));
  const panics = mine(records.all("panic")).filter(({ stage }) => stage === "called");
  const rows = [
    ...panics.map((panic) => (
      <li key={panic.id}>
        <Words name={panic.name}>Owes a Panic roll</Words>
        <CommandButton class="plain small" command={{ type: "panic.drop", panic: panic.id }}>
          Let off
        </CommandButton>
        <RealPanic panic={panic} />
        <CommandButton command={{ type: "panic.roll", panic: panic.id }}>Roll</CommandButton>
      </li>
    )),
    ...mine(records.all("blow")).map((blow) => (
      <li key={blow.id}>
        <Words name={blow.name}>{`Does their Suit stop “${blow.text}”?`}</Words>
        <CommandButton command={{ type: "blow.take", blow: blow.id, suit: true }}>
          It does
        </CommandButton>
        <CommandButton command={{ type: "blow.take", blow: blow.id }}>It does not</CommandButton>
      </li>
    )),
    ...mine(records.all("action"))
      .filter(({ stage }) => stage === "staked")
      .map((action) => (
        <li key={action.id}>
          <Words
            name={action.name}
          >{`${counted(action.pool, "die", "dice")}: ${action.text}`}</Words>
          <Opener class="plain small" title={action.text} button="Change">
            {() => <Judging action={action} />}
          </Opener>
          <RealRoll action={action} />
          <CommandButton command={{ type: "action.roll", action: action.id }}>Roll</CommandButton>
        </li>
      )),
    ...mine(staffOf(records))
      .filter(
        ({ id, condition }) => condition === "sealed" && !records.get("health", id)?.checked_by,
      )
      .map(({ id, name }) => (
        <li key={id}>
          <Words name={name}>Down, with the dice sealed</Words>
          <Opener title={`Who checks ${name}?`} button="Someone checks…">
            {() =>
              staffOf(records)
                .filter(isUp)
                .map((by) => (
                  <CommandButton
                    key={by.id}
                    command={{ type: "vitals.check", seat: by.id, of: id }}
                  >
                    {by.name}
                  </CommandButton>
                ))
            }
          </Opener>
        </li>
      )),
  ];
  const rollAll = panics.length > 1 && (
    <CommandButton class="small" command={{ type: "panic.roll_all" }}>
      Roll every Panic
    </CommandButton>
  );
  return rows.length ? (
    <Section title="With the players" aside={rollAll}>
      <ul class="list">{rows}</ul>
    </Section>
  ) : null;
}

function Words({ name, children }: { name: string; children: string }) {
  return (
    <span class="grow">
      {name} <small>{children}</small>
    </span>
  );
}
