import { useState } from "preact/hooks";
import { type Kinds, useClient, usePreview } from "../../../connection";
import { MainButton } from "../../../features/control/RequestCard";
import { tr, trc } from "../../../i18n";
import { CommandButton, dotted, Icon, ListItem, Opener } from "../../../widgets";
import { NameField, Select, Stepper, TextField } from "../../../widgets/fields";
import { CommandForm, useForm, useStoredForm } from "../../../widgets/forms";
import { Pay } from "../moves/Jobs";
import type { Job } from "../terms";

type Lead = Kinds["lead"];

const STAGES: Partial<Record<Job["stage"], (crew: string) => string>> = {
  offered: (crew) => tr("offered to {crew}", { crew }),
  planning: (crew) => tr("taken by {crew}", { crew }),
  under_way: (crew) => tr("taken by {crew}", { crew }),
  paid: (crew) => tr("done by {crew}", { crew }),
};

export function JobsDrawer() {
  const { records } = useClient();
  const history = (lead: Lead) =>
    records
      .all("job", { lead: lead.id })
      .flatMap((job) => STAGES[job.stage]?.(records.nameOf("faction", job.faction)) ?? []);
  const about = (lead: Lead) => dotted(lead.client, ...history(lead).slice(0, 4));
  return (
    <>
      <ul class="list">
        {records.all("lead").map((lead) => (
          <ListItem key={lead.id} title={lead.name} beside={<Pay of={lead} />} note={about(lead)}>
            <Offer lead={lead} />
          </ListItem>
        ))}
      </ul>
      <Offer />
    </>
  );
}

export function Offer({ lead, faction }: { lead?: Lead; faction?: string }) {
  return (
    <Opener
      class={lead && "small"}
      title={lead?.name ?? tr("Offer a job of your own")}
      verb={lead && tr("Offer…")}
    >
      <OfferForm lead={lead} faction={faction} />
    </Opener>
  );
}

function OfferForm({ lead, faction }: { lead?: Lead; faction?: string }) {
  const { records } = useClient();
  const crews = records.all("faction");
  const key = `offer ${lead?.id}`;
  const usual = records.one("house_rules");
  const blank = { name: "", text: "", coin: usual?.job_coin ?? 0, rep: usual?.job_rep ?? 0 };
  const { name, text, coin, rep } = lead ?? blank;
  const [draft, field] = useStoredForm(key, { name, text, coin, rep });
  const [to, setTo] = useState(faction ?? crews[0]?.id ?? "");
  return (
    <CommandForm
      command={
        draft.name.trim() && { type: "job.offer", lead: lead?.id, faction: to || null, ...draft }
      }
      submit={tr("Offer it")}
      draft={key}
    >
      {!lead && <NameField label={tr("The job")} {...field("name")} />}
      <TextField long label={tr("What the crew is told")} {...field("text")} />
      <Secret of={lead} />
      <Stepper label={tr("Coin")} {...field("coin")} />
      <Stepper label={tr("Rep")} {...field("rep")} />
      <Select
        label={trc("whom a job is offered", "To")}
        options={[...crews, ["", tr("Every crew")]]}
        value={to}
        onChange={setTo}
      />
    </CommandForm>
  );
}

export function Secret({ of }: { of: Lead | undefined }) {
  return of?.secret ? (
    <p class="secret-note ruled prose small">
      <Icon name="lock" /> {of.secret}
    </p>
  ) : null;
}

/** What a crew's own target is worth, or what a job pays in the end. */
export function Price({ job }: { job: Job }) {
  const [pay, field] = useForm({ coin: job.coin, rep: job.rep });
  const pitched = job.stage === "pitched";
  const command = { type: pitched ? "job.approve" : "job.pay", job: job.id, ...pay } as const;
  const preview = usePreview(pitched ? null : command);
  return (
    <>
      {pitched && job.text && <p class="prose">{job.text}</p>}
      <div class="two-columns pay-steppers">
        <Stepper label={tr("Coin")} {...field("coin")} />
        <Stepper label={tr("Rep")} {...field("rep")} />
      </div>
      {!pitched && <p class="muted small will-pay">{preview?.ok ? preview.lines[0] : "…"}</p>}
      <div class="row ruling-foot">
        {job.finished ? (
          <CommandButton command={{ type: "job.finish", job: job.id, finished: false }}>
            {tr("Not yet")}
          </CommandButton>
        ) : (
          <CommandButton command={{ type: "job.drop", job: job.id }}>
            {pitched ? tr("Decline") : tr("Call it off")}
          </CommandButton>
        )}
        <MainButton command={command}>{pitched ? tr("It is on") : tr("Pay out")}</MainButton>
      </div>
    </>
  );
}
