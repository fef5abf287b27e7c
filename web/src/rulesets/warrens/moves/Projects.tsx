import type { ComponentChildren } from "preact";
import { useClient, useNow, usePreview, useStored } from "../../../connection/hooks";
import type { Command, Kinds } from "../../../connection/protocol";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Card } from "../../../widgets/Card";
import { Chips } from "../../../widgets/Chips";
import { Flag } from "../../../widgets/Emblem";
import { Choice, NAME_LENGTH, Select, TextField, Toggle } from "../../../widgets/fields";
import { Icon } from "../../../widgets/Icon";
import { Progress, TimeLeft } from "../../../widgets/Time";
import { span } from "../../../widgets/words";
import { Goods } from "../marks";
import { type Project, sideOf } from "../terms";

export function ProjectCard({
  project,
  children,
}: {
  project: Project;
  children?: ComponentChildren;
}) {
  const { records } = useClient();
  return (
    <article class="card project">
      <div class="project-head">
        <h3 dir="auto">{project.name}</h3>
        <strong>
          <TimeLeft of={project} />
        </strong>
      </div>
      <Progress of={project} length={project.length} />
      <span class="kicker">
        <Flag of={records.get("faction", project.faction)} />
        <Icon name={project.public ? "eye" : "lock"} />
        {project.public ? "Public" : "Secret"}
        {project.status === "held" && <span class="chip lamp">On hold</span>}
      </span>
      {children}
    </article>
  );
}

export function Regrets({ project }: { project: Project }) {
  const now = useNow(1_000);
  const cancellable = now < project.cancel_until;
  if (project.public && !cancellable) return null;
  return (
    <div class="row fill small">
      {cancellable && (
        <CommandButton command={{ type: "project.cancel", project: project.id }}>
          Cancel ({Math.ceil((project.cancel_until - now) / 1000)} s)
        </CommandButton>
      )}
      {!project.public && (
        <CommandButton class="plain" command={{ type: "project.share", project: project.id }}>
          Show the room
        </CommandButton>
      )}
    </div>
  );
}

export function FlimsyWork({ work }: { work: Kinds["work"] }) {
  return (
    <Card kicker="Stands, but flimsy" title={work.name}>
      <CommandButton command={{ type: "work.finish", work: work.id }}>
        Finish it for <Goods goods={work.cost} />
      </CommandButton>
    </Card>
  );
}

const OWN_IDEA = "";
const BLANK = { choice: null as string | null, name: "", site: "", shown: false };

export function StartProject({ faction, close }: { faction: string; close: () => void }) {
  const { records } = useClient();
  const [draft, setDraft] = useStored(`project:${faction}`, BLANK);
  const ours = [faction, sideOf(records, faction)];
  const built = records.all("landmark").filter((each) => ours.includes(each.faction));
  const blueprints = records
    .all("blueprint")
    .filter((each) => ours.includes(each.faction ?? faction))
    .filter((each) => !built.some((landmark) => landmark.blueprint === each.id));
  const sites = records.all("site").filter((site) => !site.hidden && !site.destroyed);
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
      <strong>An idea of our own</strong>
    );
  };
  return (
    <CommandForm
      command={name ? { ...start(name), public: draft.shown, site: draft.site || null } : null}
      submit="Pay and start"
      note={
        preview && !preview.ok ? (
          <p class="danger small">{preview.error.message}</p>
        ) : (
          <p class="small outlook">
            {nod && `A teammate must agree to ${nod.text}.`}
            {planned && (
              <>
                <Goods goods={planned.cost} /> · {span(planned.length)}
              </>
            )}
          </p>
        )
      }
      draft={`project:${faction}`}
      onDone={close}
    >
      <Choice
        bare
        class="long"
        label="Project"
        options={[...blueprints.map((each) => each.id), OWN_IDEA]}
        show={show}
        value={draft.choice}
        onChange={(choice) => setDraft({ ...draft, choice })}
      />
      {draft.choice === OWN_IDEA && (
        <TextField
          label="Its name"
          most={NAME_LENGTH}
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
      )}
      {draft.choice !== null && !chosen?.site && sites.length > 0 && (
        <Select
          label="Where on the map?"
          options={[
            ["", "Nowhere special"],
            ...sites.map(({ id, name }): [string, string] => [id, name]),
          ]}
          value={draft.site}
          onChange={(site) => setDraft({ ...draft, site })}
        />
      )}
      {!chosen?.public && (
        <Toggle
          label="Show it on the big screen"
          value={draft.shown}
          onChange={(shown) => setDraft({ ...draft, shown })}
        />
      )}
    </CommandForm>
  );
}

function BlueprintLine({ of, inFull }: { of: Kinds["blueprint"]; inFull: boolean }) {
  return (
    <span class="stack tight">
      <span class="project-head">
        <strong>
          {of.faction && <Icon name="lock" />} {of.name}
        </strong>
        <small>{span(of.length)}</small>
      </span>
      <small>
        <Goods goods={of.cost} />
      </small>
      <span class="chips">
        <Chips words={of.reward} tone="lamp" />
      </span>
      {inFull && (
        <small>
          {of.text} {of.faction && "Only your faction knows how."}{" "}
          {of.public && "Everyone will see it."}
        </small>
      )}
    </span>
  );
}
