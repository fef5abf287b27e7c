import { type Command, type Records, useClient } from "../../connection";
import { tr, trc } from "../../i18n";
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
    <Opener
      class="plain small"
      title={tr("Start a countdown")}
      label={tr("Start a countdown")}
      button={trc("countdown", "Start")}
    >
      <FuseForm />
    </Opener>
  );
  return (
    <Section title={tr("Countdowns")} aside={add}>
      {fuses.map((fuse) => (
        <Row key={fuse.id} fuse={fuse} />
      ))}
    </Section>
  );
}

function Row({ fuse }: { fuse: Fuse }) {
  const whose = useClient().records.get("faction", fuse.faction)?.name ?? tr("Everyone");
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
  const { name } = fuse;
  const [down, up] = fuse.segments
    ? [tr("{name}: tick back", { name }), tr("{name}: tick", { name })]
    : [tr("{name}: a minute less", { name }), tr("{name}: a minute more", { name })];
  const move = (by: number): Command =>
    fuse.segments
      ? { type: "fuse.tick", fuse: fuse.id, by, was: fuse.filled }
      : { type: "fuse.extend", fuse: fuse.id, seconds: 60 * by, was: fuse.ends_at };
  return (
    <div class="line clock-row fuse-row">
      <Opener class="plain grow" title={fuse.name} button={face}>
        <EndButtons fuse={fuse} />
      </Opener>
      <StepButtons down={down} up={up} command={move} />
    </div>
  );
}

function EndButtons({ fuse }: { fuse: Fuse }) {
  const end = { type: "fuse.end", fuse: fuse.id } as const;
  return (
    <div class="row fill">
      <AnswerButton command={{ ...end, averted: true }}>{tr("Stopped in time")}</AnswerButton>
      <AnswerButton class="primary" command={end}>
        {tr("It comes to pass")}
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
      submit={tr("Start it")}
    >
      <NameField label={tr("What is coming")} {...field("name")} />
      <Select
        label={trc("whom", "For")}
        none={tr("Everyone")}
        options={records.all("faction")}
        {...field("faction")}
      />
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
        label={tr("Counted in")}
        options={optionsIn({ segments: tr("Segments"), minutes: tr("Real minutes") })}
        value={unit}
        onChange={(to) => set(to, number)}
      />
      <Stepper
        label={unit === "minutes" ? tr("Minutes") : tr("Segments")}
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
  return requestsFor(records.all("fuse", { spent: true }), (fuse) => ({
    at: null,
    urgent: true,
    what: trc("request", "Time"),
    text: fuse.name,
    card: (
      <RequestCard tone="danger" kicker={tr("A countdown has run out")}>
        <EndButtons fuse={fuse} />
      </RequestCard>
    ),
  }));
}
