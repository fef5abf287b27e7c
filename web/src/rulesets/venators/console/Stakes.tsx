/** A GM asks for a test, or sets the stakes of one. */

import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { useLinedUp } from "../../../features/actions/stages";
import { CommandForm } from "../../../widgets/buttons";
import { Choice, Select, Stepper, TextField, Toggle } from "../../../widgets/fields";
import { LinedUp } from "../marks";
import { meansOf, tidied, UsingFields } from "../moves/UsingFields";
import type { Using } from "../protocol";
import { type Action, huntersInPlay, PERCEPTION } from "../terms";
import { WhichHunters } from "./Hunters";

const DIFFICULTIES = ["easy", "fair", "tricky", "hard", "very hard"];
const KINDS = { simple: "Simple", opposed: "Opposed", extended: "Extended" };

interface Terms {
  kind: keyof typeof KINDS;
  threshold: number;
  secret: boolean;
  /** Null leaves it to the server, as do the next two. */
  may_buy: boolean | null;
  /** A seat's id, or an NPC's. */
  against: string | null;
  resisting: Using | null;
  minutes: number;
  real_time: boolean;
}

const USUAL: Terms = {
  kind: "simple",
  threshold: 2,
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

export function Difficulty(props: { value: number; onChange: (hits: number) => void }) {
  const show = (hits: number) => `${hits} ${DIFFICULTIES[hits - 1]}`;
  return (
    <Choice {...props} class="small" label="Hits needed" options={[1, 2, 3, 4, 5]} show={show} />
  );
}

interface TermsProps {
  value: Terms;
  onChange: (terms: Terms) => void;
  /** The test as the server would line it up. */
  shown: Action | undefined;
  /** Who stays the opponent unless another is named. */
  opponent?: string;
}

function TermsFields({ value, onChange, shown, opponent }: TermsProps) {
  const { records } = useClient();
  const set = (fields: Partial<Terms>) => onChange({ ...value, ...fields });
  const hunters = huntersInPlay(records);
  const others = [...records.all("npc"), ...hunters].map(({ id, name }): [string, string] => [
    id,
    name,
  ]);
  const means =
    records.get("npc", value.against) ?? meansOf(hunters.filter(({ id }) => id === value.against));
  const { kind, threshold, resisting } = value;
  return (
    <>
      <Choice
        label="Kind of test"
        options={Object.keys(KINDS) as Terms["kind"][]}
        show={(each) => KINDS[each]}
        value={kind}
        onChange={(kind) => set({ kind })}
      />
      {kind === "opposed" ? (
        <>
          <Select
            label="Against"
            options={[["", opponent ? `Still ${opponent}` : "Choose…"], ...others]}
            value={value.against ?? ""}
            onChange={(id) => set({ against: id || null, resisting: null })}
          />
          {value.against && (
            <Toggle
              label="Choose their pool"
              value={resisting !== null}
              onChange={(on) =>
                set({ resisting: on ? (shown?.sides[1]?.using ?? PERCEPTION) : null })
              }
            />
          )}
          {resisting && (
            <UsingFields
              means={means}
              value={resisting}
              onChange={(resisting) => set({ resisting })}
            />
          )}
        </>
      ) : (
        <>
          {kind === "simple" && (
            <Difficulty value={threshold} onChange={(threshold) => set({ threshold })} />
          )}
          {(kind === "extended" || threshold >= DIFFICULTIES.length) && (
            <Stepper
              label="Hits in all"
              least={1}
              most={200}
              value={threshold}
              onChange={(threshold) => set({ threshold })}
            />
          )}
          <Toggle
            label="Keep that number secret"
            value={value.secret}
            onChange={(secret) => set({ secret })}
          />
        </>
      )}
      {kind === "extended" && (
        <>
          <Stepper
            label="Minutes for each attempt"
            least={1}
            value={value.minutes}
            onChange={(minutes) => set({ minutes })}
          />
          <Toggle
            label="Count them down for real"
            value={value.real_time}
            onChange={(real_time) => set({ real_time })}
          />
        </>
      )}
      <Toggle
        label="Hits may be bought"
        value={value.may_buy ?? shown?.may_buy ?? false}
        onChange={(may_buy) => set({ may_buy })}
      />
    </>
  );
}

export function AskForm({ onDone }: { onDone: () => void }) {
  const { records } = useClient();
  const [seats, setSeats] = useState<string[]>([]);
  const [text, setText] = useState("");
  const [using, setUsing] = useState(PERCEPTION);
  const [terms, setTerms] = useState(USUAL);
  const [open, setOpen] = useState(records.one("house_rules")?.rules.open_table ?? true);
  const [prepared, setPrepared] = useState<Kinds["prepared_test"]>();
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
    setPrepared(chosen);
    if (!chosen) return;
    const { name, stats, skill, threshold, secret, against, real_time, interval_minutes } =
      chosen.test;
    const kind = against ? "opposed" : interval_minutes ? "extended" : "simple";
    setText(name);
    setUsing({ ...PERCEPTION, preset: null, stats, skill });
    setTerms({
      ...USUAL,
      kind,
      threshold,
      secret,
      against,
      real_time,
      minutes: interval_minutes ?? USUAL.minutes,
    });
  };
  const tests = records
    .all("prepared_test")
    .map(({ id, test }): [string, string] => [id, test.name]);
  const chosen = huntersInPlay(records).filter(({ id }) => seats.includes(id));
  return (
    <CommandForm
      command={complete ? { ...asked, text } : null}
      submit={
        seats.length > 1
          ? `Ask ${seats.length} hunters`
          : seats.length
            ? "Ask them"
            : "Choose who rolls"
      }
      note={<LinedUp {...linedUp} />}
      onDone={onDone}
    >
      <WhichHunters label="Who rolls" value={seats} onChange={setSeats} />
      <div class="two-columns">
        <div class="stack">
          {tests.length > 0 && (
            <Select
              label="A prepared test"
              options={[["", "None"], ...tests]}
              value={prepared?.id ?? ""}
              onChange={take}
            />
          )}
          {prepared?.test.notes && <p class="secret-note small">{prepared.test.notes}</p>}
          <TextField label="What they are told (optional)" value={text} onChange={setText} />
          <TermsFields value={terms} onChange={setTerms} shown={linedUp.action} />
          <Toggle label="Show the room" value={open} onChange={setOpen} />
        </div>
        <div class="stack">
          <UsingFields means={meansOf(chosen)} value={using} onChange={setUsing} />
        </div>
      </div>
    </CommandForm>
  );
}

export function StakesForm({ action, onDone }: { action: Action; onDone: () => void }) {
  const { records } = useClient();
  const {
    sides: [tester, defender],
    effort,
    secret,
  } = action;
  const [using, setUsing] = useState(tester?.using ?? PERCEPTION);
  const [terms, setTerms] = useState<Terms>({
    ...USUAL,
    kind: defender ? "opposed" : effort ? "extended" : "simple",
    threshold: records.get("threshold", action.id)?.hits ?? action.threshold ?? USUAL.threshold,
    secret,
    // Null would bring back an offer that a GM has taken away.
    may_buy: action.threshold === 1 ? action.may_buy : action.may_buy || null,
    ...(effort && { minutes: effort.interval / 60_000, real_time: effort.ready_at !== null }),
  });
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
    <CommandForm
      command={command}
      submit="Set the stakes"
      note={<LinedUp {...linedUp} />}
      onDone={onDone}
    >
      <div class="two-columns">
        <div class="stack">
          <TermsFields
            value={terms}
            onChange={setTerms}
            shown={linedUp.action}
            opponent={defender?.name}
          />
        </div>
        <div class="stack">
          <UsingFields means={means} value={using} onChange={setUsing} />
        </div>
      </div>
    </CommandForm>
  );
}
