import { useClient, usePreview, useStored } from "../../../connection/hooks";
import type { Command } from "../../../connection/protocol";
import type { Records } from "../../../connection/records";
import { ClockFace } from "../../../features/clocks/ClockFace";
import { CommandForm } from "../../../widgets/buttons";
import { Flag } from "../../../widgets/Emblem";
import { Choice, NAME_LENGTH, Select, TextField, Toggle } from "../../../widgets/fields";
import { TimeLeft } from "../../../widgets/Time";
import { titled } from "../../../widgets/words";
import { Mark, Stakes } from "../marks";
import { ACTIVITIES, type Activity, isUnderWay, type Site, sideOf } from "../terms";

interface Draft {
  activity: Activity;
  site: string;
  project: string;
  clock: string;
  foe: string;
  text: string;
  shown: boolean;
}

const BLANK: Draft = {
  activity: "scavenge",
  site: "",
  project: "",
  clock: "",
  foe: "",
  text: "",
  shown: false,
};

const HINTS: Record<Activity, [about: string, example: string]> = {
  scavenge: ["Go out for resources.", "We go in by the coal chute."],
  build: [
    "Make a quick work. A 6 finishes a project that it is aimed at.",
    "A barricade of carts.",
  ],
  hurry: ["Take time off a project.", "We work through the night."],
  strike: ["Push a threat back.", "We wait for them at the bend."],
  free: ["Anything else. A GM rules on it.", "We bribe the sentry."],
};

interface PartProps {
  draft: Draft;
  change: (fields: Partial<Draft>) => void;
}

export function useProposal(faction: string) {
  const [draft, setDraft] = useStored(`propose:${faction}`, BLANK);
  const aimAt = (site: Site, activity: Activity) => {
    const clock = (activity === "strike" && site.threat) || "";
    setDraft({ ...BLANK, text: draft.text, activity, site: site.id, clock });
  };
  return { draft, setDraft, aimAt };
}

export function Propose({ faction, close }: { faction: string; close: () => void }) {
  const { records } = useClient();
  const { draft, setDraft } = useProposal(faction);
  const change = (fields: Partial<Draft>) => setDraft({ ...draft, ...fields });
  const { activity } = draft;
  const command = commandFor(draft, faction);
  const wordless = !draft.text.trim() && (activity === "free" || activity === "build");
  const [about, example] = HINTS[activity];
  return (
    <CommandForm
      command={wordless ? null : command}
      submit="Propose"
      note={<Outlook command={command && { ...command, text: "…", foe: null }} />}
      draft={`propose:${faction}`}
      onDone={close}
    >
      <Choice
        bare
        class="kinds"
        label="Kind of action"
        options={Object.keys(ACTIVITIES) as Activity[]}
        show={(each) => ACTIVITIES[each]}
        value={activity}
        onChange={(each) =>
          setDraft({ ...BLANK, text: draft.text, shown: draft.shown, activity: each })
        }
      />
      <p class="muted small">{about}</p>
      {activity === "scavenge" && <Sites draft={draft} change={change} />}
      {activity === "strike" && <Threat draft={draft} change={change} />}
      {activity === "hurry" && <ProjectToHurry draft={draft} change={change} faction={faction} />}
      <TextField
        long
        label={
          activity === "build"
            ? "What do you build?"
            : activity === "free"
              ? "What do you do?"
              : "How do you do it? (optional)"
        }
        hint={example}
        value={draft.text}
        onChange={(text) => change({ text })}
      />
      {activity === "build" && projectsFor(records, faction).length > 0 && (
        <Select
          label="Aimed at a project?"
          options={[["", "No"], ...projectsFor(records, faction).map(named)]}
          value={draft.project}
          onChange={(project) => change({ project })}
        />
      )}
      {(activity === "build" || activity === "free") && (
        <Select
          label="Where?"
          options={[["", "Nowhere special"], ...sitesFor(records, activity).map(named)]}
          value={draft.site}
          onChange={(site) => change({ site })}
        />
      )}
      <Toggle
        label="Show the roll on the big screen"
        value={draft.shown}
        onChange={(shown) => change({ shown })}
      />
    </CommandForm>
  );
}

function commandFor(
  draft: Draft,
  faction: string,
): Extract<Command, { type: "action.propose" }> | null {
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
  };
}

function named(thing: { id: string; name: string }): [string, string] {
  return [thing.id, thing.name];
}

function sitesFor(records: Records, activity: Activity): Site[] {
  const open = (site: Site) =>
    site.activities.includes(activity) && !site.closed.includes(activity);
  return records.all("site").filter((site) => !site.hidden && !site.destroyed && open(site));
}

function projectsFor(records: Records, faction: string) {
  const known = records
    .all("project")
    .filter(
      (each) =>
        each.public || [faction, sideOf(records, faction)].includes(each.banner ?? each.faction),
    );
  return known.filter(isUnderWay);
}

export function Outlook({ command }: { command: Command | null }) {
  const preview = usePreview(command, useClient().records.one("phase")?.id);
  if (preview && !preview.ok) return <p class="danger small">{preview.error.message}</p>;
  const action = preview?.records.find((record) => record.kind === "action");
  return (
    <div class="row outlook">
      {action && <Stakes of={action} />}
      <span class="muted small">
        {!command && "Pick a target to see the stakes."}
        {action && (action.routine ? "No GM needed" : "A GM confirms")}
      </span>
    </div>
  );
}

function Sites({ draft, change }: PartProps) {
  const { records } = useClient();
  const sites = sitesFor(records, draft.activity);
  const lost = records
    .all("site")
    .filter((site) => !site.hidden && (site.destroyed || site.closed.includes(draft.activity)));
  return (
    <>
      <Choice
        class="long"
        label="Where?"
        options={sites.map((site) => site.id)}
        show={(id) => (
          <SiteLine site={records.get("site", id) as Site} inFull={id === draft.site} />
        )}
        value={draft.site}
        onChange={(site) => change({ site })}
      />
      {lost.length > 0 && (
        <p class="muted small">
          {lost
            .map((site) => `${site.name} ${site.destroyed ? "is destroyed" : "has collapsed"}.`)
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
        <span class="chip position" data-option={site.position}>
          {titled(site.position)}
        </span>
      </span>
      <small>
        <Mark of={site.loot} /> Finds {titled(site.loot)}
        {inFull && `. ${site.text}`}
      </small>
    </>
  );
}

function Threat({ draft, change }: PartProps) {
  const { records } = useClient();
  const clocks = records.all("clock").filter((clock) => !clock.hidden);
  const facing = (clock: string) =>
    sitesFor(records, "strike").filter((site) => !site.threat || site.threat === clock);
  const sites = facing(draft.clock);
  const aim = (clock: string) => {
    const [only, another] = facing(clock);
    change({ clock, site: only && !another ? only.id : "" });
  };
  const show = (id: string) => {
    const clock = records.get("clock", id);
    return (
      clock && (
        <>
          <span aria-hidden="true" class="flag">
            <ClockFace clock={clock} />
          </span>{" "}
          {clock.name}
        </>
      )
    );
  };
  return (
    <>
      <Choice
        label="At which threat?"
        options={clocks.map((clock) => clock.id)}
        show={show}
        value={draft.clock}
        onChange={aim}
      />
      {draft.clock && sites.length > 0 && (
        <Choice
          class="long"
          label="From where?"
          options={[...sites.map((site) => site.id), ""]}
          show={(id) => {
            const site = records.get("site", id);
            return site ? `${site.name}: ${site.position}` : "Head on, wherever it is";
          }}
          value={draft.site}
          onChange={(site) => change({ site })}
        />
      )}
      <TextField
        label="A foe to destroy on a 6 (optional)"
        most={NAME_LENGTH}
        value={draft.foe}
        onChange={(foe) => change({ foe })}
      />
    </>
  );
}

function ProjectToHurry({ draft, change, faction }: PartProps & { faction: string }) {
  const { records } = useClient();
  const projects = projectsFor(records, faction);
  if (!projects.length) return <p class="empty">No project is under way.</p>;
  const show = (id: string) => {
    const project = records.get("project", id);
    return (
      project && (
        <>
          <strong>{project.name}</strong>
          <small>
            <Flag of={records.get("faction", project.faction)} /> · <TimeLeft of={project} /> left
          </small>
        </>
      )
    );
  };
  return (
    <Choice
      class="long"
      label="Which project?"
      options={projects.map((project) => project.id)}
      show={show}
      value={draft.project}
      onChange={(project) => change({ project })}
    />
  );
}
