import type { ComponentProps } from "preact";
import type { Kinds, Records } from "../../../connection";
import { type ActionQueue, actionRequests, WithThePlayers } from "../../../features/actions/queue";
import { RealRoll } from "../../../features/actions/RealDice";
import { prompts } from "../../../features/control/Prompts";
import { AnswerButton, MainButton, RequestCard } from "../../../features/control/RequestCard";
import { type Request, requestsFor, useShown } from "../../../features/control/requests";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { CommandButton, diceCount, ListItem, ListSection, Opener } from "../../../widgets";
import { Who } from "../marks";
import { Entanglement } from "../moves/Pending";
import { Terms } from "../moves/Progress";
import { type Action, isTaken, type Job, OUTCOMES, sheetOf, useLore } from "../terms";
import { Entangle, GiveGear } from "./CrewTools";
import { Price } from "./Jobs";
import { ChangePool, Staking } from "./Pools";
import { SettleForm, Settling } from "./Settling";

const SIZES = [4, 6, 8, 12];

const QUEUE: ActionQueue = {
  what: (action) => (action.job ? "Plan" : "Pool"),
  kicker: (action) => <Who of={action} />,
  Staking,
  Settling,
  Waiting,
};

export function requestsIn(records: Records): Request[] {
  const jobs = records
    .all("job")
    .filter((job) => job.stage === "pitched" || (isTaken(job) && job.finished));
  const projects = records.all("project", { status: "unsized" });
  const troubles = records.all("entanglement").filter(({ trouble }) => !trouble);
  const upgrades = records.all("upgrade").filter(({ note, agreed }) => note && !agreed);
  return [
    ...actionRequests(records, QUEUE),
    ...requestsFor(jobs, (job) => ({
      at: job.finished ? null : job.at,
      what: job.finished ? "Pay" : "Job",
      text: job.name,
      card: (
        <RequestCard kicker={job.finished ? "say that the job is done" : "pick their own target"}>
          <Price job={job} />
        </RequestCard>
      ),
    })),
    ...requestsFor(projects, (project) => ({
      what: "Size",
      text: project.name,
      card: <Sizes project={project} />,
    })),
    ...requestsFor(troubles, (each) => ({
      what: "Trouble",
      text: "They overdid it",
      card: <Troubles of={each} />,
    })),
    ...requestsFor(upgrades, (upgrade) => ({
      at: null,
      what: "Terms",
      text: upgrade.name,
      card: (
        <RequestCard kicker="suggest terms">
          <Terms upgrade={upgrade} />
        </RequestCard>
      ),
    })),
    ...prompts(records, ({ topic, faction }) => {
      const sheet = sheetOf(records, faction);
      if (!sheet || topic === "entanglement") return null;
      return topic === "hoard" ? <Entangle sheet={sheet} /> : <GiveGear sheet={sheet} />;
    }),
  ];
}

function Sizes({ project }: { project: Kinds["project"] }) {
  const adds = useLore().name("features", project.feature);
  return (
    <RequestCard kicker="start a project">
      <div class="row ruling-foot">
        <span class="grow muted small">{adds && `It adds ${adds}. `}How many segments?</span>
        <CommandButton class="plain small" command={{ type: "project.drop", project: project.id }}>
          Decline
        </CommandButton>
        {SIZES.map((segments) => (
          <AnswerButton
            key={segments}
            label={`${segments} segments`}
            command={{ type: "project.size", project: project.id, segments }}
          >
            {segments}
          </AnswerButton>
        ))}
      </div>
    </RequestCard>
  );
}

function Troubles({ of }: { of: Kinds["entanglement"] }) {
  const lore = useLore();
  const choose = { type: "entanglement.name", entanglement: of.id } as const;
  return (
    <RequestCard kicker="overdid it" title="Which entanglement?">
      <div class="row ruling-foot">
        {lore.all<NonNullable<typeof of.trouble>>("entanglements").map(({ id: trouble, name }) => (
          <AnswerButton key={trouble} class="small" command={{ ...choose, trouble }}>
            {name}
          </AnswerButton>
        ))}
        <MainButton command={choose}>Roll for it</MainButton>
      </div>
    </RequestCard>
  );
}

type RowProps = Omit<ComponentProps<typeof ListItem>, "title"> & { of: { faction: string } };

function Row({ of, name, ...item }: RowProps & { name: string }) {
  const title = (
    <>
      <FactionFlag id={of.faction} /> · {name}
    </>
  );
  return <ListItem {...item} title={title} />;
}

function Waiting({ action }: { action: Action }) {
  const { text, outcome, thrown } = action;
  return outcome ? (
    <Row of={action} name={text} note={`${OUTCOMES[outcome]}. They are choosing.`}>
      <Opener class="small" title={text} label={`Step in: ${text}`} button="Step in">
        <SettleForm action={action} />
      </Opener>
    </Row>
  ) : (
    <Row of={action} name={text} note={`About to roll ${diceCount(thrown)}`}>
      <RealRoll class="small" action={action} count={thrown} />
      <ChangePool action={action} />
    </Row>
  );
}

/** What needs no GM just now, though one can step in. */
export function UnderWay() {
  const lore = useLore();
  const jobs = useShown("job").filter((job) => isTaken(job) && !job.finished);
  const troubles = useShown("entanglement").filter((each) => each.trouble && !each.chosen);
  const troubleRows = troubles.map((each) => {
    const name = lore.name("entanglements", each.trouble);
    return (
      <Row key={each.id} of={each} name={name} note="They are choosing a way out.">
        <Opener class="small" title="Choose for them" label={`Step in: ${name}`} button="Step in">
          <Entanglement of={each} />
        </Opener>
      </Row>
    );
  });
  const standing = (job: Job) =>
    job.stage === "planning" ? "Planning" : [job.detail, ...job.effects].join(" · ");
  return (
    <>
      <WithThePlayers queue={QUEUE} below={troubleRows} />
      <ListSection title="On a job">
        {jobs.map((job) => (
          <Row key={job.id} of={job} name={job.name} note={standing(job)}>
            <Opener class="small" title={job.name} label={`Pay out ${job.name}`} button="Pay out…">
              <Price job={job} />
            </Opener>
          </Row>
        ))}
      </ListSection>
    </>
  );
}
