import type { ComponentChildren } from "preact";
import { type Command, type Kinds, useClient, useNow, usePreview } from "../../../connection";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { rich, tr } from "../../../i18n";
import { Card, ChipRow, CommandButton, Icon, Progress, span, TimeLeft } from "../../../widgets";
import { Choice, NameField, Select, Toggle } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { Goods } from "../marks";
import type { Project } from "../terms";
import { useChoices } from "./choices";

export function ProjectCard(props: { project: Project; children?: ComponentChildren }) {
  const { project, children } = props;
  return (
    <article class="card">
      <div class="split baseline project-head">
        <h3 dir="auto">{project.name}</h3>
        <strong>
          <TimeLeft of={project} />
        </strong>
      </div>
      <Progress of={project} length={project.length} />
      <span class="kicker">
        <FactionFlag id={project.faction} />
        <Icon name={project.public ? "eye" : "lock"} />
        {project.public ? tr("Public") : tr("Secret")}
        {project.status === "held" && <span class="chip lamp">{tr("On hold")}</span>}
      </span>
      {children}
    </article>
  );
}

export function ProjectMoves({ project }: { project: Project }) {
  const now = useNow(1_000);
  const cancellable = now < project.cancel_until;
  if (project.public && !cancellable) return null;
  return (
    <div class="row fill small">
      {cancellable && (
        <CommandButton command={{ type: "project.cancel", project: project.id }}>
          {tr("Cancel ({seconds} s)", { seconds: Math.ceil((project.cancel_until - now) / 1000) })}
        </CommandButton>
      )}
      {!project.public && (
        <CommandButton class="plain" command={{ type: "project.share", project: project.id }}>
          {tr("Show the room")}
        </CommandButton>
      )}
    </div>
  );
}

export function FlimsyWorks({ faction }: { faction: string }) {
  const works = useClient().records.all("work", { faction, flimsy: true });
  return works.map(({ id, name, cost }) => (
    <Card key={id} kicker={tr("Stands, but flimsy")} title={name}>
      <CommandButton command={{ type: "work.finish", work: id }}>
        {rich("Finish it for {cost}", { cost: <Goods goods={cost} /> })}
      </CommandButton>
    </Card>
  ));
}

const OWN_IDEA = "";
const BLANK = { choice: null as string | null, name: "", site: "", shown: false };

export function StartProject({ faction }: { faction: string }) {
  const { records } = useClient();
  const [draft, field] = useStoredForm(`project:${faction}`, BLANK);
  const { blueprints: known, built } = useChoices(faction);
  const blueprints = known.filter(({ id }) => !built.includes(id));
  const sites = records.standingSites();
  const chosen = records.get("blueprint", draft.choice);
  const name = draft.choice === OWN_IDEA ? draft.name.trim() : chosen?.name;
  const start = (name: string) =>
    ({
      type: "project.start",
      faction,
      pay: true,
      ...(chosen ? { blueprint: chosen.id } : { name, own: true }),
    }) satisfies Command;
  const preview = usePreview(
    draft.choice === null ? null : start("…"),
    records.get("stock", faction),
  );
  const planned = preview?.ok ? preview.records.find((each) => each.kind === "project") : undefined;
  const nod = preview?.ok ? preview.records.find((each) => each.kind === "nod") : undefined;
  const show = (id: string) => {
    const blueprint = records.get("blueprint", id);
    return blueprint ? (
      <BlueprintLine of={blueprint} inFull={id === draft.choice} />
    ) : (
      <strong>{tr("An idea of our own")}</strong>
    );
  };
  return (
    <CommandForm
      command={name && { ...start(name), public: draft.shown, site: draft.site || null }}
      submit={tr("Pay and start")}
      note={
        preview && !preview.ok ? (
          <p class="danger small">{preview.error.message}</p>
        ) : (
          <p class="small outlook">
            {nod && tr("A teammate must agree to {plan}.", { plan: nod.text })}
            {planned && (
              <>
                <Goods goods={planned.cost} /> · {span(planned.length)}
              </>
            )}
          </p>
        )
      }
      draft={`project:${faction}`}
    >
      <Choice
        bare
        class="long"
        label={tr("Project")}
        options={[...blueprints.map((each) => each.id), OWN_IDEA]}
        show={show}
        {...field("choice")}
      />
      {draft.choice === OWN_IDEA && <NameField label={tr("Its name")} {...field("name")} />}
      {draft.choice !== null && !chosen?.site && sites.length > 0 && (
        <Select
          label={tr("Where on the map?")}
          none={tr("Nowhere special")}
          options={sites}
          {...field("site")}
        />
      )}
      {!chosen?.public && <Toggle label={tr("Show it on the big screen")} {...field("shown")} />}
    </CommandForm>
  );
}

function BlueprintLine({ of, inFull }: { of: Kinds["blueprint"]; inFull: boolean }) {
  return (
    <span class="stack tight">
      <span class="split baseline project-head">
        <strong>
          {of.faction && <Icon name="lock" />} {of.name}
        </strong>
        <small>{span(of.length)}</small>
      </span>
      <small>
        <Goods goods={of.cost} />
      </small>
      <ChipRow words={of.reward} tone="lamp" />
      {inFull && (
        <small>
          {of.text} {of.faction && tr("Only your faction knows how.")}{" "}
          {of.public && tr("Everyone will see it.")}
        </small>
      )}
    </span>
  );
}
