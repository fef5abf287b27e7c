import { type Command, type Records, useClient } from "../../connection";
import { Opener, Section, StepButtons } from "../../widgets";
import { Choice, type Editing, NameField, optionsIn, Select, Stepper } from "../../widgets/fields";
import { CommandForm, useForm } from "../../widgets/forms";
import { AnswerButton, RequestCard } from "../control/RequestCard";
import { type Request, requestsFor, useShown } from "../control/requests";
import { type Fuse, FuseFace, FuseLeft } from "./Fuse";

type FuseLength = { segments: number } | { minutes: number };

export function Fuses() {
  const fuses = useShown("fuse");
  const add = (
    <Opener class="plain small" title="Start a countdown" label="Start a countdown" button="Start">
      <FuseForm />
    </Opener>
  );
  return (
    <Section title="Countdowns" aside={add}>
      {fuses.map((fuse) => (
        <Row key={fuse.id} fuse={fuse} />
      ))}
    </Section>
  );
}

function Row({ fuse }: { fuse: Fuse }) {
  const whose = useClient().records.get("faction", fuse.faction)?.name ?? "Everyone";
  const face = (
    <>
      <FuseFace fuse={fuse} />
      <span>
        <strong>{fuse.name}</strong>
        <small class="subtext">
          <FuseLeft fuse={fuse} /> · {whose}
        </small>
      </span>
    </>
  );
  const [down, up] = fuse.segments ? ["tick back", "tick"] : ["a minute less", "a minute more"];
  const move = (by: number): Command =>
    fuse.segments
      ? { type: "fuse.tick", fuse: fuse.id, by, was: fuse.filled }
      : { type: "fuse.extend", fuse: fuse.id, seconds: 60 * by, was: fuse.ends_at };
  return (
    <div class="line clock-row fuse-row">
      <Opener class="plain grow" title={fuse.name} button={face}>
        <EndButtons fuse={fuse} />
      </Opener>
      <StepButtons down={`${fuse.name}: ${down}`} up={`${fuse.name}: ${up}`} command={move} />
    </div>
  );
}

function EndButtons({ fuse }: { fuse: Fuse }) {
  const end = { type: "fuse.end", fuse: fuse.id } as const;
  return (
    <div class="row fill">
      <AnswerButton command={{ ...end, averted: true }}>Stopped in time</AnswerButton>
      <AnswerButton class="primary" command={end}>
        It comes to pass
      </AnswerButton>
    </div>
  );
}

function FuseForm() {
  const { records } = useClient();
  const [{ name, faction, length }, field] = useForm({
    name: "",
    faction: "",
    length: { segments: 4 } as FuseLength,
  });
  return (
    <CommandForm
      command={name.trim() && { type: "fuse.light", name, faction: faction || null, ...length }}
      submit="Start it"
    >
      <NameField label="What is coming" {...field("name")} />
      <Select label="For" none="Everyone" options={records.all("faction")} {...field("faction")} />
      <LengthFields {...field("length")} />
    </CommandForm>
  );
}

export function LengthFields({ value, onChange }: Editing<FuseLength>) {
  const [unit, number] =
    "minutes" in value ? ["minutes", value.minutes] : ["segments", value.segments];
  const set = (to: string, count: number) =>
    onChange(to === "minutes" ? { minutes: count } : { segments: Math.min(20, count) });
  return (
    <>
      <Choice
        bare
        label="Counted in"
        options={optionsIn({ segments: "Segments", minutes: "Real minutes" })}
        value={unit}
        onChange={(to) => set(to, number)}
      />
      <Stepper
        label={unit === "minutes" ? "Minutes" : "Segments"}
        least={1}
        most={unit === "minutes" ? 240 : 20}
        value={number}
        onChange={(count) => set(unit, count)}
      />
    </>
  );
}

export function spentFuses(records: Records): Request[] {
  if (records.one("game")?.status === "ended") return [];
  const spent = records.all("fuse").filter((fuse) => fuse.spent);
  return requestsFor(spent, (fuse) => ({
    at: null,
    urgent: true,
    what: "Time",
    text: fuse.name,
    card: (
      <RequestCard tone="danger" kicker="A countdown has run out">
        <EndButtons fuse={fuse} />
      </RequestCard>
    ),
  }));
}
