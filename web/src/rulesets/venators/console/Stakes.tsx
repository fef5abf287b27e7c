/** A GM asks for a test, or sets the stakes of one. */

import { useClient } from "../../../connection";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { tr, trc, trn } from "../../../i18n";
import {
  Choice,
  type Editing,
  type FieldProps,
  optionsIn,
  Select,
  Stepper,
  TextField,
  Toggle,
} from "../../../widgets/fields";
import { CommandForm, formOf, useForm } from "../../../widgets/forms";
import { LinedUp } from "../marks";
import { meansOf, tidied, UsingFields } from "../moves/UsingFields";
import type { Using } from "../protocol";
import { type Action, huntersInPlay, PERCEPTION } from "../terms";
import { WhichHunters } from "./Hunters";

const DIFFICULTIES = [
  trc("difficulty", "easy"),
  trc("difficulty", "fair"),
  trc("difficulty", "tricky"),
  trc("difficulty", "hard"),
  trc("difficulty", "very hard"),
];
const KINDS = { simple: tr("Simple"), opposed: tr("Opposed"), extended: tr("Extended") };

interface Terms {
  kind: keyof typeof KINDS;
  secret: boolean;
  /** Null leaves it to the server, as do the next three. */
  threshold: number | null;
  may_buy: boolean | null;
  /** A seat's id, or an NPC's. */
  against: string | null;
  resisting: Using | null;
  minutes: number;
  real_time: boolean;
}

const USUAL: Terms = {
  kind: "simple",
  threshold: null,
  secret: false,
  may_buy: null,
  against: null,
  resisting: null,
  minutes: 5,
  real_time: false,
};

function useStakes({ kind, threshold, secret, may_buy, against, resisting, ...time }: Terms) {
  const isNpc = useClient().records.get("npc", against);
  if (kind === "opposed") {
    const using = resisting && tidied(resisting);
    return { may_buy, against: against ? { [isNpc ? "npc" : "seat"]: against, using } : null };
  }
  const interval = { interval_minutes: time.minutes, real_time: time.real_time };
  return { threshold, secret, may_buy, ...(kind === "extended" && interval) };
}

export function Difficulty(props: Omit<FieldProps<number>, "label">) {
  const show = (hits: number) => `${hits} ${DIFFICULTIES[hits - 1]}`;
  return (
    <Choice
      {...props}
      class="small"
      label={tr("Hits needed")}
      options={[1, 2, 3, 4, 5]}
      show={show}
    />
  );
}

interface TermsProps extends Editing<Terms> {
  /** The test as the server would line it up. */
  shown: Action | undefined;
  /** Who stays the opponent unless another is named. */
  opponent?: string;
}

function TermsFields({ value, onChange, shown, opponent }: TermsProps) {
  const { records } = useClient();
  const [{ kind, resisting }, field, set] = formOf([value, onChange]);
  const threshold = field("threshold", records.one("house_rules")?.usual_threshold);
  const hunters = huntersInPlay(records);
  const others = [...records.all("npc"), ...hunters];
  const means =
    records.get("npc", value.against) ?? meansOf(hunters.filter(({ id }) => id === value.against));

  return (
    <>
      <Choice label={tr("Kind of test")} options={optionsIn(KINDS)} {...field("kind")} />
      {kind === "opposed" ? (
        <>
          <Select
            label={tr("Against")}
            none={opponent ? tr("Still {opponent}", { opponent }) : tr("Choose…")}
            options={others}
            value={value.against ?? ""}
            onChange={(id) => set({ against: id || null, resisting: null })}
          />
          {value.against && (
            <Toggle
              label={tr("Choose their pool")}
              value={resisting !== null}
              onChange={(on) =>
                set({ resisting: on ? (shown?.sides[1]?.using ?? PERCEPTION) : null })
              }
            />
          )}
          {resisting && <UsingFields means={means} {...field("resisting")} value={resisting} />}
        </>
      ) : (
        <>
          {kind === "simple" && <Difficulty {...threshold} />}
          {(kind === "extended" || (threshold.value ?? 0) >= DIFFICULTIES.length) && (
            <Stepper label={tr("Hits in all")} least={1} most={200} {...threshold} />
          )}
          <Toggle label={tr("Keep that number secret")} {...field("secret")} />
        </>
      )}
      {kind === "extended" && (
        <>
          <Stepper label={tr("Minutes for each attempt")} least={1} {...field("minutes")} />
          <Toggle label={tr("Count them down for real")} {...field("real_time")} />
        </>
      )}
      <Toggle label={tr("Hits may be bought")} {...field("may_buy", shown?.may_buy)} />
    </>
  );
}

export function AskForm() {
  const { records } = useClient();
  const [{ seats, text, using, terms, open, test }, field, set] = useForm({
    seats: [] as string[],
    text: "",
    using: PERCEPTION,
    terms: USUAL,
    open: records.one("house_rules")?.rules.open_table ?? true,
    test: "",
  });
  const notes = records.get("prepared_test", test)?.test.notes;
  const asked = {
    type: "action.propose",
    seats,
    using: tidied(using),
    public: open,
    ...useStakes(terms),
  } as const;
  const complete = seats.length > 0 && (terms.kind !== "opposed" || terms.against !== null);
  const linedUp = useLinedUp(complete ? asked : null);
  const take = (id: string) => {
    const chosen = records.get("prepared_test", id);
    if (!chosen) return set({ test: id });
    const { name, stats, skill, threshold, secret, against, real_time, interval_minutes } =
      chosen.test;
    const kind = against ? "opposed" : interval_minutes ? "extended" : "simple";
    const minutes = interval_minutes ?? USUAL.minutes;
    set({
      test: id,
      text: name,
      using: { ...PERCEPTION, preset: null, stats, skill },
      terms: { ...USUAL, kind, threshold, secret, against, real_time, minutes },
    });
  };
  const tests = records.all("prepared_test").map(({ id, test }) => ({ id, name: test.name }));
  const chosen = huntersInPlay(records).filter(({ id }) => seats.includes(id));
  return (
    <CommandForm
      command={complete && { ...asked, text }}
      submit={
        seats.length > 1
          ? trn("Ask {count} hunter", "Ask {count} hunters", seats.length)
          : seats.length
            ? tr("Ask them")
            : tr("Choose who rolls")
      }
      note={<LinedUp {...linedUp} />}
    >
      <WhichHunters label={tr("Who rolls")} {...field("seats")} />
      <div class="two-columns">
        <div class="stack">
          {tests.length > 0 && (
            <Select
              label={tr("A prepared test")}
              none={tr("None")}
              options={tests}
              value={test}
              onChange={take}
            />
          )}
          {notes && <p class="secret-note small">{notes}</p>}
          <TextField label={tr("What they are told (optional)")} {...field("text")} />
          <TermsFields {...field("terms")} shown={linedUp.action} />
          <Toggle label={tr("Show the room")} {...field("open")} />
        </div>
        <div class="stack">
          <UsingFields means={meansOf(chosen)} {...field("using")} />
        </div>
      </div>
    </CommandForm>
  );
}

export function StakesForm({ action }: { action: Action }) {
  const { records } = useClient();
  const { sides, effort, secret } = action;
  const [tester, defender] = sides;
  const present: Terms = {
    ...USUAL,
    kind: defender ? "opposed" : effort ? "extended" : "simple",
    threshold: records.get("threshold", action.id)?.hits ?? action.threshold,
    secret,
    // Null would bring back an offer that a GM has taken away.
    may_buy: action.threshold === 1 ? action.may_buy : action.may_buy || null,
    ...(effort && { minutes: effort.interval / 60_000, real_time: effort.ready_at !== null }),
  };
  const [{ using, terms }, field] = useForm({ using: tester?.using ?? PERCEPTION, terms: present });
  const staked = {
    type: "action.stakes",
    action: action.id,
    using: tidied(using),
    overrule: true,
    ...useStakes(terms),
  } as const;
  const command = terms.kind !== "opposed" || terms.against || defender ? staked : null;
  const asked = useLinedUp(command);
  // A preview holds only what would change.
  const linedUp = command && !asked.action && !asked.refusal ? { action } : asked;
  const means = meansOf(records.all("hunter").filter(({ id }) => id === tester?.seat));
  return (
    <CommandForm command={command} submit={tr("Set the stakes")} note={<LinedUp {...linedUp} />}>
      <div class="two-columns">
        <div class="stack">
          <TermsFields {...field("terms")} shown={linedUp.action} opponent={defender?.name} />
        </div>
        <div class="stack">
          <UsingFields means={means} {...field("using")} />
        </div>
      </div>
    </CommandForm>
  );
}
