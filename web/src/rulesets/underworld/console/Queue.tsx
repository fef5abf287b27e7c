import type { ComponentProps } from "preact";
import type { Kinds, Records } from "../../../connection";
import { type ActionQueue, actionRequests, WithThePlayers } from "../../../features/actions/queue";
import { RealRoll } from "../../../features/actions/RealDice";
import { prompts } from "../../../features/control/Prompts";
import { AnswerButton, MainButton, RequestCard } from "../../../features/control/RequestCard";
import { type Request, requestsFor, useShown } from "../../../features/control/requests";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { tr, trc, trn } from "../../../i18n";
import { CommandButton, dotted, ListItem, ListSection, Opener } from "../../../widgets";
import { Who } from "../marks";
import { Entanglement } from "../moves/Pending";
import { Terms } from "../moves/Progress";
import { type Action, type Job, OUTCOMES, sheetOf, useLore } from "../terms";
import { Entangle, GiveGear } from "./CrewTools";
import { Price } from "./Jobs";
import { ChangePool, Staking } from "./Pools";
import { SettleForm, Settling } from "./Settling";

const SIZES = [4, 6, 8, 12];

const QUEUE: ActionQueue = {
  what: (action) => (action.job ? tr("Plan") : tr("Pool")),
  kicker: (action) => <Who of={action} />,
  Staking,
  Settling,
  Waiting,
};

export function requestsIn(records: Records): Request[] {
  const waiting = { is_request: true };
  return [
    ...actionRequests(records, QUEUE),
    ...requestsFor(records.all("job", waiting), (job) => ({
      at: job.finished ? null : job.at,
      what: job.finished ? tr("Pay") : tr("Job"),
      text: job.name,
      card: (
        <RequestCard
          kicker={
            job.finished
              ? trc("after a crew’s name", "say that the job is done")
              : trc("after a crew’s name", "pick their own target")
          }
        >
          <Price job={job} />
        </RequestCard>
      ),
    })),
    ...requestsFor(records.all("project", waiting), (project) => ({
      what: trc("to size a project’s clock", "Size"),
      text: project.name,
      card: <Sizes project={project} />,
    })),
    ...requestsFor(records.all("entanglement", waiting), (each) => ({
      what: tr("Trouble"),
      text: tr("They overdid it"),
      card: <Troubles of={each} />,
    })),
    ...requestsFor(records.all("upgrade", waiting), (upgrade) => ({
      at: null,
      what: tr("Terms"),
      text: upgrade.name,
      card: (
        <RequestCard kicker={trc("after a crew’s name", "suggest terms")}>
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
    <RequestCard kicker={trc("after a crew’s name", "start a project")}>
      <div class="row ruling-foot">
        <span class="grow muted small">
          {adds
            ? tr("It adds {feature}. How many segments?", { feature: adds })
            : tr("How many segments?")}
        </span>
        <CommandButton class="plain small" command={{ type: "project.drop", project: project.id }}>
          {tr("Decline")}
        </CommandButton>
        {SIZES.map((segments) => (
          <AnswerButton
            key={segments}
            label={trn("{count} segment", "{count} segments", segments)}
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
    <RequestCard
      kicker={trc("after a crew’s name", "overdid it")}
      title={tr("Which entanglement?")}
    >
      <div class="row ruling-foot">
        {lore.all<NonNullable<typeof of.trouble>>("entanglements").map(({ id: trouble, name }) => (
          <AnswerButton key={trouble} class="small" command={{ ...choose, trouble }}>
            {name}
          </AnswerButton>
        ))}
        <MainButton command={choose}>{tr("Roll for it")}</MainButton>
      </div>
    </RequestCard>
  );
}

type RowProps = Omit<ComponentProps<typeof ListItem>, "title"> & { of: { faction: string } };

function Row({ of, name, ...item }: RowProps & { name: string }) {
  return <ListItem {...item} title={<FactionFlag id={of.faction} />} beside={`· ${name}`} />;
}

function Waiting({ action }: { action: Action }) {
  const { text, outcome, thrown } = action;
  return outcome ? (
    <Row
      of={action}
      name={text}
      note={tr("{outcome}. They are choosing.", { outcome: OUTCOMES[outcome] })}
    >
      <Opener class="small" title={text} verb={tr("Step in")}>
        <SettleForm action={action} />
      </Opener>
    </Row>
  ) : (
    <Row
      of={action}
      name={text}
      note={trn("About to roll {count} die", "About to roll {count} dice", thrown)}
    >
      <RealRoll class="small" action={action} count={thrown} />
      <ChangePool action={action} />
    </Row>
  );
}

/** What needs no GM just now, though one can step in. */
export function UnderWay() {
  const lore = useLore();
  const jobs = useShown("job").filter((job) => job.is_taken && !job.finished);
  const troubles = useShown("entanglement").filter((each) => each.trouble && !each.chosen);
  const troubleRows = troubles.map((each) => {
    const name = lore.name("entanglements", each.trouble);
    return (
      <Row key={each.id} of={each} name={name} note={tr("They are choosing a way out.")}>
        <Opener class="small" title={tr("Choose for them")} about={name} verb={tr("Step in")}>
          <Entanglement of={each} />
        </Opener>
      </Row>
    );
  });
  const standing = (job: Job) =>
    job.stage === "planning"
      ? trc("a job’s stage", "Planning")
      : dotted(job.detail, ...job.effects);
  return (
    <>
      <WithThePlayers queue={QUEUE} below={troubleRows} />
      <ListSection title={tr("On a job")}>
        {jobs.map((job) => (
          <Row key={job.id} of={job} name={job.name} note={standing(job)}>
            <Opener class="small" title={job.name} verb={tr("Pay out…")}>
              <Price job={job} />
            </Opener>
          </Row>
        ))}
      </ListSection>
    </>
  );
}
