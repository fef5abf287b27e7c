import { type Command, type Kinds, type Records, useClient, usePreview } from "../../../connection";
import { ClockFace } from "../../../features/clocks/ClockFace";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { rich, tr } from "../../../i18n";
import { labelled, TimeLeft } from "../../../widgets";
import {
  Choice,
  type Editing,
  NameField,
  optionsIn,
  Select,
  TextField,
  Toggle,
} from "../../../widgets/fields";
import { CommandForm, type FormState, useStoredForm } from "../../../widgets/forms";
import { Mark, PositionChip, Stakes } from "../marks";
import {
  ACTIVITIES,
  type Activity,
  POSITION_WORDS,
  type Project,
  RESOURCE_NAMES,
  type Site,
} from "../terms";
import { useChoices } from "./choices";

const NO_TARGET = { site: "", project: "", clock: "", foe: "" };
const BLANK = {
  activity: "scavenge" as Activity,
  text: "",
  shown: false,
  own: false,
  ...NO_TARGET,
};
/** The draft of an action that only its player and the GMs see. */
export const PRIVATE = { ...NO_TARGET, activity: "free", shown: false, own: true } as const;

type Draft = typeof BLANK;
type Proposal = Extract<Command, { type: "action.propose" }>;
type PartProps = { form: FormState<Draft> };

const PROMPTS: Partial<Record<Activity, string>> = {
  build: tr("What do you build?"),
  free: tr("What do you do?"),
};

const HINTS: Record<Activity, [about: string, example: string]> = {
  scavenge: [tr("Go out for resources."), tr("We go in by the coal chute.")],
  build: [
    tr("Make a quick work. A 6 finishes a project that it is aimed at."),
    tr("A barricade of carts."),
  ],
  hurry: [tr("Take time off a project."), tr("We work through the night.")],
  strike: [tr("Push a threat back."), tr("We wait for them at the bend.")],
  free: [tr("Anything else. A GM rules on it."), tr("We bribe the sentry.")],
};

const IN_PRIVATE = tr(
  "Only you and the GMs see it. You have one a round: one die, no help, and none of your faction’s actions.",
);

export function useProposal(faction: string) {
  return useStoredForm(`propose:${faction}`, BLANK);
}

export function aimedAt(site: Site, activity: Activity): Partial<Draft> {
  const clock = (activity === "strike" && site.threat) || "";
  return { ...NO_TARGET, shown: false, own: false, activity, site: site.id, clock };
}

export function Propose({ faction, onSent }: { faction: string; onSent?: () => void }) {
  const { records, me } = useClient();
  const form = useProposal(faction);
  const [draft, field, set] = form;
  const { projects, inPrivate = me.role === "player" } = useChoices(faction);
  const { activity, own } = draft;

  const command = commandFor(draft, faction);
  const wordless = !draft.text.trim() && activity in PROMPTS;
  const [about, example] = HINTS[activity];
  return (
    <CommandForm
      command={wordless ? null : command}
      submit={own ? tr("Propose it in private") : tr("Propose")}
      note={<Outlook command={command && { ...command, text: "…", foe: null }} />}
      draft={`propose:${faction}`}
      onDone={onSent}
    >
      {!own && (
        <Choice
          bare
          class="thirds"
          label={tr("Kind of action")}
          options={optionsIn(ACTIVITIES)}
          value={activity}
          onChange={(to) => set({ ...NO_TARGET, activity: to })}
        />
      )}
      <p class="muted small">{own ? IN_PRIVATE : about}</p>
      {activity === "scavenge" && <Sites form={form} />}
      {activity === "strike" && <Threat form={form} />}
      {activity === "hurry" && <ProjectToHurry projects={projects} {...field("project")} />}
      <TextField
        long
        label={PROMPTS[activity] ?? tr("How do you do it? (optional)")}
        hint={example}
        {...field("text")}
      />
      {activity === "build" && projects.length > 0 && (
        <Select
          label={tr("Aimed at a project?")}
          none={tr("No")}
          options={projects}
          {...field("project")}
        />
      )}
      {(activity === "build" || activity === "free") && (
        <Select
          label={tr("Where?")}
          none={tr("Nowhere special")}
          options={sitesFor(records, activity)}
          {...field("site")}
        />
      )}
      {!own && <Toggle label={tr("Show the roll on the big screen")} {...field("shown")} />}
      {(own || inPrivate) && (
        <Toggle
          label={tr("Keep it from my teammates")}
          value={own}
          onChange={(on) => set(on ? PRIVATE : { own: false })}
        />
      )}
    </CommandForm>
  );
}

function commandFor(draft: Draft, faction: string): Proposal | null {
  const { activity, text, site, project, clock, foe } = draft;
  const target = { scavenge: site, hurry: project, strike: clock || site, build: true, free: true };
  if (!target[activity]) return null;
  return {
    type: "action.propose",
    faction,
    activity,
    text,
    site: site || null,
    project: project || null,
    clock: clock || null,
    foe: foe.trim() || null,
    public: draft.shown,
    private: draft.own,
  };
}

function sitesFor(records: Records, activity: Activity): Site[] {
  return records.standingSites().filter((site) => site.open_for.includes(activity));
}

export function Outlook({ command }: { command: Command | null }) {
  const preview = usePreview(command, useClient().records.one("phase")?.id);
  if (preview && !preview.ok) return <p class="danger small">{preview.error.message}</p>;
  const action = preview?.records.find((record) => record.kind === "action");
  return (
    <div class="row outlook">
      {action && <Stakes of={action} />}
      <span class="muted small">
        {!command && tr("Pick a target to see the stakes.")}
        {action && (action.routine ? tr("No GM needed") : tr("A GM confirms"))}
      </span>
    </div>
  );
}

function Sites({ form: [draft, field] }: PartProps) {
  const { records } = useClient();
  const sites = sitesFor(records, draft.activity);
  const lost = records
    .all("site", { hidden: false })
    .filter((site) => site.destroyed || site.closed.includes(draft.activity));
  return (
    <>
      <Choice
        class="long"
        label={tr("Where?")}
        options={sites}
        show={(site) => <SiteLine site={site} inFull={site.id === draft.site} />}
        {...field("site")}
      />
      {lost.length > 0 && (
        <p class="muted small">
          {lost
            .map(({ name: site, destroyed }) =>
              destroyed
                ? tr("{site} is destroyed.", { site })
                : tr("{site} has collapsed.", { site }),
            )
            .join(" ")}
        </p>
      )}
    </>
  );
}

function SiteLine({ site, inFull }: { site: Site; inFull: boolean }) {
  return (
    <>
      <span class="card-head">
        <strong>{site.name}</strong>
        <PositionChip of={site.position} />
      </span>
      <small>
        <Mark of={site.loot} /> {tr("Finds {loot}", { loot: RESOURCE_NAMES[site.loot] })}
        {inFull && `. ${site.text}`}
      </small>
    </>
  );
}

function Threat({ form: [draft, field, set] }: PartProps) {
  const { records } = useClient();
  const clocks = records.all("clock").filter((clock) => !clock.hidden);
  const facing = (clock: string) =>
    sitesFor(records, "strike").filter((site) => !site.threat || site.threat === clock);
  const sites = facing(draft.clock);
  const aim = (clock: string) => {
    const [only, another] = facing(clock);
    set({ clock, site: only && !another ? only.id : "" });
  };
  const show = (clock: Kinds["clock"]) => (
    <>
      <span aria-hidden="true" class="flag">
        <ClockFace clock={clock} />
      </span>{" "}
      {clock.name}
    </>
  );
  const places = sites.map(({ id, name, position }) => ({
    id,
    name: labelled(name, POSITION_WORDS[position]),
  }));
  return (
    <>
      <Choice
        label={tr("At which threat?")}
        options={clocks}
        show={show}
        value={draft.clock}
        onChange={aim}
      />
      {draft.clock && sites.length > 0 && (
        <Choice
          class="long"
          label={tr("From where?")}
          options={[...places, { id: "", name: tr("Head on, wherever it is") }]}
          {...field("site")}
        />
      )}
      <NameField label={tr("A foe to destroy on a 6 (optional)")} {...field("foe")} />
    </>
  );
}

function ProjectToHurry({ projects, ...field }: Editing<string> & { projects: Project[] }) {
  if (!projects.length) return <p class="empty">{tr("No project is under way.")}</p>;
  const show = (project: Project) => (
    <>
      <strong>{project.name}</strong>
      <small>
        <FactionFlag id={project.faction} /> ·{" "}
        {rich("{time} left", { time: <TimeLeft of={project} /> })}
      </small>
    </>
  );
  return (
    <Choice class="long" label={tr("Which project?")} options={projects} show={show} {...field} />
  );
}
