/** The clocks that downtime fills: projects and upgrades. */

import { type Kinds, useClient, useStored } from "../../../connection";
import { ClockFace } from "../../../features/clocks/ClockFace";
import { tr, trn } from "../../../i18n";
import {
  Card,
  CommandButton,
  Confirm,
  dotted,
  ListItem,
  ListSection,
  Opener,
  outOf,
  Section,
  StepButtons,
  StoredOpener,
} from "../../../widgets";
import { NameField, Select, Stepper, TextField } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { Stars } from "../marks";
import { type Crew, type Sheet, useLore } from "../terms";

type Project = Kinds["project"];
type Upgrade = Kinds["upgrade"];

export function Projects({ sheet }: { sheet: Sheet }) {
  const lore = useLore();
  const start = (
    <StoredOpener name={`project ${sheet.id}`} class="plain small" title={tr("Start a project")}>
      <StartProject sheet={sheet} />
    </StoredOpener>
  );
  const standing = ({ status, filled, segments, feature }: Project) => {
    const words = { unsized: tr("A GM will size its clock"), done: tr("Done") }[status as string];
    const adds = feature && tr("adds {feature}", { feature: lore.name("features", feature) });
    return dotted(words ?? outOf(filled, segments), adds);
  };
  return (
    <Section title={tr("Projects")} aside={start}>
      {!sheet.projects.length && (
        <p class="empty small">
          {tr("A mystery, a friendship, a better headquarters: anything that takes time.")}
        </p>
      )}
      <ul class="list">
        {sheet.projects.map((project) => (
          <ListItem
            key={project.id}
            lead={project.segments > 0 && <ClockFace clock={project} />}
            title={<bdi>{project.name}</bdi>}
            note={standing(project)}
          >
            {project.status !== "done" && <ChangeProject project={project} />}
          </ListItem>
        ))}
      </ul>
    </Section>
  );
}

function ChangeProject({ project }: { project: Project }) {
  const { me, send } = useClient();
  const which = { project: project.id };
  return (
    <Opener class="plain small" title={project.name} verb={tr("Change")}>
      {me.role === "gm" && (
        <>
          <Stepper
            label={tr("Segments")}
            value={project.segments}
            least={1}
            most={20}
            onChange={(segments) => send({ type: "project.size", ...which, segments })}
          />
          <Stepper
            label={tr("Filled")}
            value={project.filled}
            most={project.segments}
            onChange={(to) => send({ type: "project.tick", ...which, by: to - project.filled })}
          />
        </>
      )}
      <Confirm
        question={tr("Give up {project}?", { project: project.name })}
        loses={tr("All its progress is lost.")}
        class="grave"
        command={{ type: "project.drop", ...which }}
      >
        {tr("Give it up")}
      </Confirm>
    </Opener>
  );
}

function StartProject({ sheet }: { sheet: Sheet }) {
  const isGm = useClient().me.role === "gm";
  const key = `project ${sheet.id}`;
  const [draft, field] = useStoredForm(key, { name: "", feature: "", segments: 6 });
  const features = useLore()
    .all("features")
    .filter(({ id }) => !(sheet.crew.features as string[]).includes(id));
  const fields = {
    name: draft.name,
    feature: (draft.feature || null) as Crew["features"][number] | null,
    segments: isGm ? draft.segments : null,
  };
  return (
    <CommandForm
      command={draft.name.trim() && { type: "project.start", faction: sheet.id, ...fields }}
      submit={isGm ? tr("Start it") : tr("Put it to a GM")}
      draft={key}
    >
      <NameField label={tr("What you are after")} {...field("name")} />
      <Select
        label={tr("It improves the headquarters with")}
        none={tr("Nothing")}
        options={features}
        {...field("feature")}
      />
      <p class="muted small">{features.find(({ id }) => id === draft.feature)?.text}</p>
      {isGm && <Stepper label={tr("Segments")} least={1} most={20} {...field("segments")} />}
    </CommandForm>
  );
}

export function Upgrades({ sheet }: { sheet: Sheet }) {
  const isGm = useClient().me.role === "gm";
  return (
    <ListSection title={tr("Upgrades")}>
      {sheet.upgrades.map((upgrade) => (
        <ListItem
          key={upgrade.id}
          lead={<ClockFace clock={upgrade} />}
          title={upgrade.name}
          beside={upgrade.is_won && <span class="chip good">{tr("Earned")}</span>}
          note={upgrade.agreed ? upgrade.note : upgrade.text}
        >
          {isGm && (
            <StepButtons
              down={tr("{clock}: tick back", { clock: upgrade.name })}
              up={tr("{clock}: tick", { clock: upgrade.name })}
              command={(by) => ({ type: "upgrade.tick", upgrade: upgrade.id, by })}
            />
          )}
        </ListItem>
      ))}
    </ListSection>
  );
}

export function EarnedUpgrade({ sheet, upgrade }: { sheet: Sheet; upgrade: Upgrade }) {
  const lore = useLore();
  const star = { type: "upgrade.star", upgrade: upgrade.id, was: upgrade.stars_left } as const;
  return (
    <Card tone="good" kicker={tr("An upgrade is earned")} title={upgrade.name}>
      {upgrade.stars_in.length ? (
        <>
          <p>{trn("{count} star to place.", "{count} stars to place.", upgrade.stars_left)}</p>
          <div class="row fill">
            {upgrade.stars_in.map((using) => (
              <CommandButton key={using} command={{ ...star, using }}>
                {lore.name("actions", using)} <Stars count={sheet.crew.stars[using]} />
              </CommandButton>
            ))}
          </div>
        </>
      ) : (
        <Terms upgrade={upgrade} />
      )}
    </Card>
  );
}

export function Terms({ upgrade }: { upgrade: Upgrade }) {
  const isGm = useClient().me.role === "gm";
  const key = `terms ${upgrade.id}`;
  const [text, setText] = useStored(key, upgrade.note);
  const waiting = !isGm && text === upgrade.note && text !== "";
  return (
    <CommandForm
      command={text.trim() && !waiting && { type: "upgrade.note", upgrade: upgrade.id, text }}
      staysOpen
      submit={isGm ? tr("Agree to it") : waiting ? tr("Waiting for a GM") : tr("Put it to a GM")}
      draft={key}
    >
      <TextField
        long
        label={tr("What the spirits buy, and what they pay with")}
        value={text}
        onChange={setText}
      />
    </CommandForm>
  );
}
