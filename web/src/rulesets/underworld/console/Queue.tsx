import type { ComponentChildren } from "preact";
import { useClient } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import type { Records } from "../../../connection/records";
import { EnterDice } from "../../../features/actions/RealDice";
import { isOpen } from "../../../features/actions/stages";
import { prompts, RequestCard } from "../../../features/control/Prompts";
import { type Request, type Slot, useDesk } from "../../../features/control/requests";
import { spentFuses } from "../../../features/fuses/Fuses";
import { CommandButton } from "../../../widgets/buttons";
import { Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Flag } from "../../../widgets/Emblem";
import { counted } from "../../../widgets/words";
import { Entanglement } from "../moves/Board";
import { Terms } from "../moves/Progress";
import { type Action, isActivity, isTaken, OUTCOMES, sheetOf, useLore } from "../terms";
import { Entangle, GiveGear } from "./CrewTools";
import { Price } from "./Jobs";
import { ChangePool, Pools } from "./Pools";
import { SettleForm, Settling } from "./Settling";

const SIZES = [4, 6, 8, 12];

function needsGm(action: Action): boolean {
  const theirs = isActivity(action) || action.handed_over;
  return action.stage === "proposed" || (action.stage === "rolled" && !theirs);
}

export function requestsIn(records: Records): Request[] {
  type Asking = Kinds["action" | "job" | "project" | "entanglement" | "upgrade"];
  const request = (
    of: Asking,
    what: string,
    text: string,
    at: number | null,
    card: Request["card"],
  ): Request => ({
    about: of.kind,
    id: of.id,
    faction: of.faction,
    at,
    what,
    text,
    card,
  });
  const plainly =
    (of: Asking, kicker: string, title: string, body: (slot: Slot) => ComponentChildren) =>
    (slot: Slot) => (
      <RequestCard of={of} slot={slot} kicker={kicker} title={title}>
        {body(slot)}
      </RequestCard>
    );
  return [
    ...spentFuses(records),
    ...records
      .all("action")
      .filter(needsGm)
      .map((action) =>
        action.stage === "rolled"
          ? request(action, "Settle", action.text, action.rolled_at, (slot) => (
              <Settling action={action} slot={slot} />
            ))
          : request(action, action.job ? "Plan" : "Pool", action.text, action.at, (slot) => (
              <Pools action={action} slot={slot} />
            )),
      ),
    ...records
      .all("job")
      .filter((job) => job.stage === "pitched" || (isTaken(job) && job.finished))
      .map((job) =>
        request(
          job,
          job.finished ? "Pay" : "Job",
          job.name,
          job.finished ? null : job.at,
          plainly(
            job,
            job.finished ? "say that the job is done" : "pick their own target",
            job.name,
            (slot) => <Price job={job} main={slot.main} />,
          ),
        ),
      ),
    ...records
      .all("project")
      .filter(({ status }) => status === "unsized")
      .map((project) =>
        request(
          project,
          "Size",
          project.name,
          project.at,
          plainly(project, "start a project", project.name, (slot) => (
            <Sizes project={project} slot={slot} />
          )),
        ),
      ),
    ...records
      .all("entanglement")
      .filter(({ trouble }) => !trouble)
      .map((each) =>
        request(
          each,
          "Trouble",
          "They overdid it",
          each.at,
          plainly(each, "overdid it", "Which entanglement?", (slot) => (
            <Troubles of={each} slot={slot} />
          )),
        ),
      ),
    ...records
      .all("upgrade")
      .filter(({ note, agreed }) => note && !agreed)
      .map((upgrade) =>
        request(
          upgrade,
          "Terms",
          upgrade.name,
          null,
          plainly(upgrade, "suggest terms", upgrade.name, () => <Terms upgrade={upgrade} />),
        ),
      ),
    ...prompts(records, ({ topic, faction }) => {
      const sheet = sheetOf(records, faction);
      if (!sheet || topic === "entanglement") return null;
      return topic === "hoard" ? <Entangle sheet={sheet} /> : <GiveGear sheet={sheet} />;
    }),
  ];
}

function Sizes({ project, slot }: { project: Kinds["project"]; slot: Slot }) {
  const adds = useLore().name("features", project.feature);
  return (
    <div class="row ruling-foot">
      <span class="grow muted small">{adds && `It adds ${adds}. `}How many segments?</span>
      <CommandButton class="plain small" command={{ type: "project.drop", project: project.id }}>
        Decline
      </CommandButton>
      {SIZES.map((segments) => (
        <CommandButton
          key={segments}
          off={slot.main.off}
          label={`${segments} segments`}
          command={{ type: "project.size", project: project.id, segments }}
        >
          {segments}
        </CommandButton>
      ))}
    </div>
  );
}

function Troubles({ of, slot }: { of: Kinds["entanglement"]; slot: Slot }) {
  const lore = useLore();
  const name = { type: "entanglement.name", entanglement: of.id } as const;
  return (
    <div class="row ruling-foot">
      {lore.ids<NonNullable<typeof of.trouble>>("entanglements").map((trouble) => (
        <CommandButton
          key={trouble}
          class="small"
          off={slot.main.off}
          command={{ ...name, trouble }}
        >
          {lore.name("entanglements", trouble)}
        </CommandButton>
      ))}
      <CommandButton class="primary" {...slot.main} command={name}>
        Roll for it
      </CommandButton>
    </div>
  );
}

/** What needs no GM just now, though one can step in. */
export function UnderWay() {
  const { records } = useClient();
  const { shows } = useDesk();
  const actions = records
    .all("action")
    .filter((each) => isOpen(each) && !needsGm(each) && shows(each.faction));
  const jobs = records
    .all("job")
    .filter((job) => isTaken(job) && !job.finished && shows(job.faction));
  const lore = useLore();
  const troubles = records
    .all("entanglement")
    .filter((each) => each.trouble && !each.chosen && shows(each.faction));
  const row = (
    of: Kinds["action" | "job" | "entanglement"],
    name: string,
    standing: string,
    moves: ComponentChildren,
  ) => (
    <li key={of.id}>
      <span class="grow">
        <Flag of={records.get("faction", of.faction)} /> · {name}
        <small>{standing}</small>
      </span>
      {moves}
    </li>
  );
  const rollRow = (action: Action) =>
    action.outcome
      ? row(
          action,
          action.text,
          `${OUTCOMES[action.outcome]}. They are choosing.`,
          <Opener
            class="small"
            title={action.text}
            label={`Step in: ${action.text}`}
            button="Step in"
          >
            {(close) => <SettleForm action={action} close={close} />}
          </Opener>,
        )
      : row(
          action,
          action.text,
          `About to roll ${counted(action.thrown, "die", "dice")}`,
          <>
            <EnterDice
              class="small"
              action={action}
              count={action.thrown}
              command={(dice) => ({ type: "action.roll", action: action.id, dice })}
            />
            <ChangePool action={action} />
          </>,
        );
  return (
    <>
      {actions.length + troubles.length > 0 && (
        <Section title="With the players">
          <ul class="list">
            {actions.map(rollRow)}
            {troubles.map((each) =>
              row(
                each,
                lore.name("entanglements", each.trouble),
                "They are choosing a way out.",
                <Opener
                  class="small"
                  title="Choose for them"
                  label={`Step in: ${lore.name("entanglements", each.trouble)}`}
                  button="Step in"
                >
                  {() => <Entanglement of={each} />}
                </Opener>,
              ),
            )}
          </ul>
        </Section>
      )}
      {jobs.length > 0 && (
        <Section title="On a job">
          <ul class="list">
            {jobs.map((job) =>
              row(
                job,
                job.name,
                job.stage === "planning" ? "Planning" : [job.detail, ...job.effects].join(" · "),
                <Opener
                  class="small"
                  title={job.name}
                  label={`Pay out ${job.name}`}
                  button="Pay out…"
                >
                  {() => <Price job={job} />}
                </Opener>,
              ),
            )}
          </ul>
        </Section>
      )}
    </>
  );
}
