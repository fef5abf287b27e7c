import type { ComponentChildren, ComponentProps } from "preact";
import { isUnrolled } from "../../../features/actions/stages";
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
import { type Job, type Sheet, useLore } from "../terms";
import { RollForm } from "./RollForm";

export function Pay({ of }: { of: Pick<Job, "coin" | "rep"> }) {
  return (
    <span class="pay small">
      <Mark of="coin" /> {of.coin} Coin <Mark of="rep" /> {of.rep} Rep
    </span>
  );
}

function JobFacts(props: { job: Job; kicker: string; children: ComponentChildren }) {
  const { job, kicker, children } = props;
  return (
    <Card kicker={kicker} aside={job.stage !== "pitched" && <Pay of={job} />} title={job.name}>
      {job.text && <p class="prose">{job.text}</p>}
      {job.client && <p class="muted small">For {job.client}</p>}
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
    <JobFacts job={job} kicker={planning ? "Planning" : "Under way"}>
      {job.plan && (
        <p>
          <strong>{plan}.</strong> {job.detail}
        </p>
      )}
      <ChipRow words={job.effects} tone={job.omens.extra_bad_under ? "danger" : "good"} />
      {job.finished && <p class="muted">A GM will pay you.</p>}
      <div class="row fill">
        {planning ? (
          <Roll sheet={sheet} purpose="gather" title="Gather information" />
        ) : (
          <CommandButton command={{ type: "job.finish", job: job.id, finished: !job.finished }}>
            {job.finished ? "Wait, not yet" : "The job is done"}
          </CommandButton>
        )}
        <Confirm
          class="plain"
          question={`Walk away from ${job.name}?`}
          loses="It pays nothing, and brings no fresh downtime."
          yes="Walk away"
          command={{ type: "job.drop", job: job.id }}
        >
          Walk away…
        </Confirm>
      </div>
    </JobFacts>
  );
}

export function ChoosePlan({ sheet, job }: { sheet: Sheet; job: Job }) {
  return (
    <StoredOpener name={`plan ${job.id}`} class="primary" title="Choose a plan">
      <PlanForm sheet={sheet} job={job} />
    </StoredOpener>
  );
}

function PlanForm({ sheet, job }: { sheet: Sheet; job: Job }) {
  const lore = useLore();
  const key = `plan ${job.id}`;
  const { plan, detail, to_kill } = job;
  const [draft, field] = useStoredForm(key, { plan, detail, to_kill });
  const chosen = lore.find("plans", draft.plan);
  return (
    <CommandForm
      command={draft.plan && { type: "job.plan", job: job.id, ...draft, plan: draft.plan }}
      submit="That is the plan"
      draft={key}
    >
      <p class="muted">
        Your crew has argued out the rest. You give only the kind, and one detail.
      </p>
      <Choice
        bare
        class="thirds"
        label="The plan"
        options={lore.ids<NonNullable<Job["plan"]>>("plans")}
        {...field("plan")}
      />
      {chosen && (
        <>
          <p>{chosen.text}</p>
          <TextField long label={chosen.hint} {...field("detail")} />
        </>
      )}
      {sheet.crew.type === "killers" && (
        <Toggle label="It is a plan to kill" {...field("to_kill")} />
      )}
    </CommandForm>
  );
}

/** Offers, and the two ways to find more. */
export function Work({ sheet }: { sheet: Sheet }) {
  const open = sheet.jobs.filter(({ stage }) => stage === "offered" || stage === "pitched");
  if (sheet.job && !open.length) return null;
  return (
    <Section title={sheet.job ? "Work that can wait" : "Work"}>
      {open.map((job) => (
        <JobFacts
          key={job.id}
          job={job}
          kicker={job.stage === "offered" ? "On offer" : "Our own target"}
        >
          {job.stage === "pitched" && <p class="muted">A GM will say what it is worth.</p>}
          <div class="row fill">
            <CommandButton command={{ type: "job.drop", job: job.id }}>
              {job.stage === "offered" ? "Turn it down" : "Never mind"}
            </CommandButton>
            {job.stage === "offered" && !sheet.job && <Take sheet={sheet} job={job} />}
          </div>
        </JobFacts>
      ))}
      {!sheet.job && (
        <div class="pairs">
          <Roll sheet={sheet} purpose="find_work" title="Ask around for work" />
          <StoredOpener name={`pitch ${sheet.id}`} title="Pick our own target">
            <Pitch sheet={sheet} />
          </StoredOpener>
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
  const unused = sheet.members.some(sheet.activitiesLeft);
  if (sheet.flag.mode !== "downtime" || !unused) return take("Take the job");
  return (
    <Opener title="End downtime?" button="Take the job…">
      <p>Some of the crew have free activities left. Taking a job ends downtime for all of you.</p>
      {take("Take it anyway")}
    </Opener>
  );
}

function Pitch({ sheet }: { sheet: Sheet }) {
  const key = `pitch ${sheet.id}`;
  const [draft, field] = useStoredForm(key, { name: "", text: "" });
  return (
    <CommandForm
      command={draft.name.trim() && { type: "job.pitch", faction: sheet.id, ...draft }}
      submit="Put it to a GM"
      draft={key}
    >
      <NameField label="The target" {...field("name")} />
      <TextField long label="What you are after (optional)" {...field("text")} />
    </CommandForm>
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
