import { useState } from "preact/hooks";
import { useClient, useStored } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import type { Slot } from "../../../features/control/requests";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Opener } from "../../../widgets/Dialog";
import { NAME_LENGTH, Select, Stepper, TextField } from "../../../widgets/fields";
import { Icon } from "../../../widgets/Icon";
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
              <small>
                {[lead.client, ...history(lead).slice(0, 4)].filter(Boolean).join(" · ")}
              </small>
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
      {(close) => <OfferForm lead={lead} faction={faction} close={close} />}
    </Opener>
  );
}

function OfferForm({ lead, faction, close }: { lead?: Lead; faction?: string; close: () => void }) {
  const { records } = useClient();
  const crews = records.all("faction").map(({ id, name }): [string, string] => [id, name]);
  const key = `offer ${lead?.id}`;
  const usual = records.one("house_rules");
  const {
    name = "",
    text = "",
    coin = usual?.job_coin ?? 0,
    rep = usual?.job_rep ?? 0,
  } = lead ?? {};
  const [draft, setDraft] = useStored(key, { name, text, coin, rep });
  const [to, setTo] = useState(faction ?? crews[0]?.[0] ?? "");
  const set = (fields: Partial<typeof draft>) => setDraft({ ...draft, ...fields });
  return (
    <CommandForm
      command={
        draft.name.trim()
          ? { type: "job.offer", lead: lead?.id, faction: to || null, ...draft }
          : null
      }
      submit="Offer it"
      draft={key}
      onDone={close}
    >
      {!lead && (
        <TextField
          label="The job"
          most={NAME_LENGTH}
          value={draft.name}
          onChange={(typed) => set({ name: typed })}
        />
      )}
      <TextField
        long
        label="What the crew is told"
        value={draft.text}
        onChange={(typed) => set({ text: typed })}
      />
      <Secret of={lead} />
      <Stepper label="Coin" value={draft.coin} onChange={(amount) => set({ coin: amount })} />
      <Stepper label="Rep" value={draft.rep} onChange={(amount) => set({ rep: amount })} />
      <Select label="To" options={[...crews, ["", "Every crew"]]} value={to} onChange={setTo} />
    </CommandForm>
  );
}

export function Secret({ of }: { of: Lead | undefined }) {
  return of?.secret ? (
    <p class="secret-note prose small">
      <Icon name="lock" /> {of.secret}
    </p>
  ) : null;
}

/** What a crew's own target is worth, or what a job pays in the end. */
export function Price({ job, main }: { job: Job; main?: Slot["main"] }) {
  const { records } = useClient();
  const [pay, setPay] = useState({ coin: job.coin, rep: job.rep });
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
        <Stepper label="Coin" value={pay.coin} onChange={(coin) => setPay({ ...pay, coin })} />
        <Stepper label="Rep" value={pay.rep} onChange={(rep) => setPay({ ...pay, rep })} />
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
        <CommandButton
          class="primary"
          {...main}
          command={{ type: pitched ? "job.approve" : "job.pay", job: job.id, ...pay }}
        >
          {pitched ? "It is on" : "Pay out"}
        </CommandButton>
      </div>
    </>
  );
}
