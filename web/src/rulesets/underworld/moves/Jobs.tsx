import type { ComponentChildren, ComponentProps } from "preact";
import { isUnrolled } from "../../../features/actions/stages";
import { tr, trc } from "../../../i18n";
import {
  Card,
  ChipRow,
  CommandButton,
  Confirm,
  Opener,
  Section,
  StoredOpener,
} from "../../../widgets";
import { Choice, NameField, TextField, Toggle } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { Mark } from "../marks";
import { coinCount, type Job, repCount, type Sheet, useLore } from "../terms";
import { RollForm } from "./RollForm";

export function Pay({ of }: { of: Pick<Job, "coin" | "rep"> }) {
  return (
    <span class="pay small">
      <Mark of="coin" /> {coinCount(of.coin)} <Mark of="rep" /> {repCount(of.rep)}
    </span>
  );
}

function JobFacts(props: { job: Job; kicker: string; children: ComponentChildren }) {
  const { job, kicker, children } = props;
  return (
    <Card kicker={kicker} aside={job.stage !== "pitched" && <Pay of={job} />} title={job.name}>
      {job.text && <p class="prose">{job.text}</p>}
      {job.client && <p class="muted small">{tr("For {client}", { client: job.client })}</p>}
      {children}
    </Card>
  );
}

export function needsAPlan({ job, actions }: Sheet): boolean {
  return (
    job?.stage === "planning" && !actions.some((each) => each.job === job.id && isUnrolled(each))
  );
}

/** The job that the crew is on. */
export function JobCard({ sheet, job }: { sheet: Sheet; job: Job }) {
  const plan = useLore().name("plans", job.plan);
  const planning = job.stage === "planning";
  return (
    <JobFacts job={job} kicker={planning ? trc("a job’s stage", "Planning") : tr("Under way")}>
      {job.plan && (
        <p>
          <strong>{plan}.</strong> {job.detail}
        </p>
      )}
      <ChipRow words={job.effects} tone={job.omens.extra_bad_under ? "danger" : "good"} />
      {job.finished && <p class="muted">{tr("A GM will pay you.")}</p>}
      <div class="row fill">
        {planning ? (
          <Roll sheet={sheet} purpose="gather" title={tr("Gather information")} />
        ) : (
          <CommandButton command={{ type: "job.finish", job: job.id, finished: !job.finished }}>
            {job.finished ? tr("Wait, not yet") : tr("The job is done")}
          </CommandButton>
        )}
        <Confirm
          class="plain"
          question={tr("Walk away from {job}?", { job: job.name })}
          loses={tr("It pays nothing, and brings no fresh downtime.")}
          yes={tr("Walk away")}
          command={{ type: "job.drop", job: job.id }}
        >
          {tr("Walk away…")}
        </Confirm>
      </div>
    </JobFacts>
  );
}

export function ChoosePlan({ sheet, job }: { sheet: Sheet; job: Job }) {
  const lore = useLore();
  const key = `plan ${job.id}`;
  const { plan, detail, to_kill } = job;
  const [draft, field] = useStoredForm(key, { plan, detail, to_kill });
  const chosen = lore.find("plans", draft.plan);
  return (
    <StoredOpener name={key} class="primary" title={tr("Choose a plan")}>
      <CommandForm
        command={draft.plan && { type: "job.plan", job: job.id, ...draft, plan: draft.plan }}
        submit={tr("That is the plan")}
        draft={key}
      >
        <p class="muted">
          {tr("Your crew has argued out the rest. You give only the kind, and one detail.")}
        </p>
        <Choice
          bare
          class="thirds plans"
          label={tr("The plan")}
          options={lore.all<NonNullable<Job["plan"]>>("plans")}
          {...field("plan")}
        />
        {chosen && (
          <>
            <p>{chosen.text}</p>
            <TextField long label={chosen.hint} {...field("detail")} />
          </>
        )}
        {sheet.crew.plans_killings && (
          <Toggle label={tr("It is a plan to kill")} {...field("to_kill")} />
        )}
      </CommandForm>
    </StoredOpener>
  );
}

/** Offers, and the two ways to find more. */
export function Work({ sheet }: { sheet: Sheet }) {
  const open = sheet.jobs.filter(({ stage }) => stage === "offered" || stage === "pitched");
  if (sheet.job && !open.length) return null;
  return (
    <Section title={sheet.job ? tr("Work that can wait") : tr("Work")}>
      {open.map((job) => (
        <JobFacts
          key={job.id}
          job={job}
          kicker={job.stage === "offered" ? tr("On offer") : tr("Our own target")}
        >
          {job.stage === "pitched" && <p class="muted">{tr("A GM will say what it is worth.")}</p>}
          <div class="row fill">
            <CommandButton command={{ type: "job.drop", job: job.id }}>
              {job.stage === "offered" ? tr("Turn it down") : tr("Never mind")}
            </CommandButton>
            {job.stage === "offered" && !sheet.job && <Take sheet={sheet} job={job} />}
          </div>
        </JobFacts>
      ))}
      {!sheet.job && (
        <div class="pairs">
          <Roll sheet={sheet} purpose="find_work" title={tr("Ask around for work")} />
          <Pitch sheet={sheet} />
        </div>
      )}
    </Section>
  );
}

function Take({ sheet, job }: { sheet: Sheet; job: Job }) {
  const take = (words: string) => (
    <CommandButton class="primary" about={job.name} command={{ type: "job.take", job: job.id }}>
      {words}
    </CommandButton>
  );
  const unused = Object.values(sheet.timeLeft).some(Boolean);
  if (sheet.flag.mode !== "downtime" || !unused) return take(tr("Take the job"));
  return (
    <Opener title={tr("End downtime?")} button={tr("Take the job…")}>
      <p>
        {tr(
          "Some of the crew have free activities left. Taking a job ends downtime for all of you.",
        )}
      </p>
      {take(tr("Take it anyway"))}
    </Opener>
  );
}

function Pitch({ sheet }: { sheet: Sheet }) {
  const key = `pitch ${sheet.id}`;
  const [draft, field] = useStoredForm(key, { name: "", text: "" });
  return (
    <StoredOpener name={key} title={tr("Pick our own target")}>
      <CommandForm
        command={draft.name.trim() && { type: "job.pitch", faction: sheet.id, ...draft }}
        submit={tr("Put it to a GM")}
        draft={key}
      >
        <NameField label={tr("The target")} {...field("name")} />
        <TextField long label={tr("What you are after (optional)")} {...field("text")} />
      </CommandForm>
    </StoredOpener>
  );
}

type RollProps = ComponentProps<typeof RollForm> & { title: string; primary?: boolean };

export function Roll({ title, primary, ...form }: RollProps) {
  const name = `${form.purpose} for ${form.sheet.id}`;
  return (
    <StoredOpener name={name} class={primary ? "primary" : ""} title={title}>
      <RollForm {...form} />
    </StoredOpener>
  );
}
