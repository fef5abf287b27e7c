import { useState } from "preact/hooks";
import { type Kinds, useClient } from "../../../connection";
import { MainButton } from "../../../features/control/RequestCard";
import { CommandButton, dotted, Icon, Opener } from "../../../widgets";
import { NameField, Select, Stepper, TextField } from "../../../widgets/fields";
import { CommandForm, useForm, useStoredForm } from "../../../widgets/forms";
import { Pay } from "../moves/Jobs";
import type { Job } from "../terms";

type Lead = Kinds["lead"];

const STAGES: Partial<Record<Job["stage"], string>> = {
  offered: "offered to",
  planning: "taken by",
  under_way: "taken by",
  paid: "done by",
};

export function JobsDrawer() {
  const { records } = useClient();
  const history = (lead: Lead) =>
    records
      .all("job")
      .filter((job) => job.lead === lead.id && STAGES[job.stage])
      .map((job) => `${STAGES[job.stage]} ${records.get("faction", job.faction)?.name}`);
  return (
    <>
      <ul class="list">
        {records.all("lead").map((lead) => (
          <li key={lead.id}>
            <span class="grow">
              {lead.name} <Pay of={lead} />
              <small>{dotted(lead.client, ...history(lead).slice(0, 4))}</small>
            </span>
            <Offer lead={lead} />
          </li>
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
      title={lead?.name ?? "Offer a job of your own"}
      label={lead && `Offer ${lead.name}`}
      button={lead && "Offer…"}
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
      submit="Offer it"
      draft={key}
    >
      {!lead && <NameField label="The job" {...field("name")} />}
      <TextField long label="What the crew is told" {...field("text")} />
      <Secret of={lead} />
      <Stepper label="Coin" {...field("coin")} />
      <Stepper label="Rep" {...field("rep")} />
      <Select label="To" options={[...crews, ["", "Every crew"]]} value={to} onChange={setTo} />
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
  const { records } = useClient();
  const [pay, field] = useForm({ coin: job.coin, rep: job.rep });
  const pitched = job.stage === "pitched";
  const traded = records.get("renown", job.faction)?.traded;
  const leverage = records.get("upgrade", `${job.faction} leverage`);
  const extras = [
    traded && `${traded} Coin for their name`,
    leverage && leverage.filled === leverage.segments && pay.rep > 0 && "1 Rep for Leverage",
  ].filter(Boolean);
  return (
    <>
      {pitched && job.text && <p class="prose">{job.text}</p>}
      <div class="two-columns pay-steppers">
        <Stepper label="Coin" {...field("coin")} />
        <Stepper label="Rep" {...field("rep")} />
      </div>
      {!pitched && extras.length > 0 && <p class="muted small">On top: {extras.join(", and ")}.</p>}
      <div class="row ruling-foot">
        {job.finished ? (
          <CommandButton command={{ type: "job.finish", job: job.id, finished: false }}>
            Not yet
          </CommandButton>
        ) : (
          <CommandButton command={{ type: "job.drop", job: job.id }}>
            {pitched ? "Decline" : "Call it off"}
          </CommandButton>
        )}
        <MainButton command={{ type: pitched ? "job.approve" : "job.pay", job: job.id, ...pay }}>
          {pitched ? "It is on" : "Pay out"}
        </MainButton>
      </div>
    </>
  );
}
