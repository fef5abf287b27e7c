import { type Kinds, useClient } from "../../../connection";
import { rollTime } from "../../../features/actions/stages";
import { FactionEmblem } from "../../../features/factions/FactionFlag";
import { Options } from "../../../features/votes/Options";
import { Veto } from "../../../features/votes/Vote";
import { rich, tr, trn } from "../../../i18n";
import { Deadline, Dice, Flag, Pool, Progress, signed } from "../../../widgets";
import { type Action, contemptBySide, isUnderWay, OUTCOMES, POSITIONS } from "../terms";

const MOST_ROLLS = 2;
const MOST_PROJECTS = 4;

/** What the room should be looking at in this phase. */
export function Centre() {
  const { records } = useClient();
  const phase = records.one("phase");
  const crisis = records.one("crisis");
  const [dilemma] = records.all("dilemma", { round: phase?.round });
  return (
    <>
      {crisis && <h2 class="danger">{crisis.name}</h2>}
      {phase?.phase === "council" && (dilemma ? <Council dilemma={dilemma} /> : <LatestNews />)}
      {phase?.phase === "action" && <Rolls round={phase.round} />}
      {(phase?.phase === "reckoning" || phase?.phase === "finale") && <Summary phase={phase} />}
      <Projects />
    </>
  );
}

function Council({ dilemma }: { dilemma: Kinds["dilemma"] }) {
  const chosen = dilemma.options[dilemma.chosen ?? -1];
  const [vetoed] = useClient().records.all("vote", {
    vetoed: true,
    about: `dilemma:${dilemma.id}`,
  });
  return (
    <div class="stack">
      <h2>{dilemma.title}</h2>
      {vetoed && <Veto vote={vetoed} />}
      {chosen ? (
        <p>
          {rich("The council chose: <choice>{label}.</choice>", {
            label: chosen.label,
            choice: <strong class="invitation" />,
          })}{" "}
          {chosen.text}
        </p>
      ) : (
        <>
          <p>{dilemma.text}</p>
          <Options of={dilemma} />
        </>
      )}
    </div>
  );
}

function LatestNews() {
  const { records, game } = useClient();
  return <p class="wall-news">{records.all("news").pop()?.text ?? game.premise}</p>;
}

function Rolls({ round }: { round: number }) {
  const isShown = ({ stage }: Action) => !["withdrawn", "declined"].includes(stage);
  const rolls = useClient().records.all("action", { round }).filter(isShown);
  rolls.sort((a, b) => rollTime(b) - rollTime(a));
  if (!rolls.length) return <LatestNews />;
  return (
    <ul class="stack">
      {rolls.slice(0, MOST_ROLLS).map((action) => (
        <Roll key={action.id} action={action} />
      ))}
    </ul>
  );
}

function Roll({ action }: { action: Action }) {
  const faction = useClient().records.get("faction", action.faction);
  return (
    <li class="line wall-roll" style={{ borderColor: faction?.colour }}>
      <div class="grow">
        <p class="wall-deed">{action.text}</p>
        <p class="small">
          <Flag of={faction} />{" "}
          {action.outcome ? (
            <strong data-outcome={action.outcome}>{OUTCOMES[action.outcome]}</strong>
          ) : (
            action.stage === "staked" && (
              <strong data-option={action.position}>{POSITIONS[action.position]}</strong>
            )
          )}
        </p>
      </div>
      {action.outcome ? (
        <Dice faces={action.dice} counting={action.deciding} />
      ) : (
        <Pool size={action.pool} />
      )}
    </li>
  );
}

function Summary({ phase }: { phase: Kinds["phase"] }) {
  const { records } = useClient();
  const start = records.one("round_start");
  const moved = (name: string, now: number, then = now) =>
    now === then ? [] : `${name} ${signed(now - then)}`;
  const [dilemma] = records.all("dilemma", { round: phase.round });
  const threats = records
    .all("clock")
    .flatMap((clock) => moved(clock.name, clock.filled, start?.clocks[clock.id]));
  const contempt = contemptBySide(records).flatMap(({ name, contempt, crews }) =>
    moved(name, contempt, start && crews.reduce((sum, id) => sum + (start.contempt[id] ?? 0), 0)),
  );
  const finished = records
    .all("project")
    .filter((each) => (each.finished_at ?? -1) >= (start?.at ?? 0));
  const collapsed = records.all("site", { destroyed: false }).filter(({ closed }) => closed.length);
  const rows: [string, string[]][] = [
    [
      tr("Council"),
      dilemma ? [dilemma.options[dilemma.chosen ?? -1]?.label ?? tr("No decision")] : [],
    ],
    [tr("Threats"), threats.length ? threats : [tr("The line held")]],
    [tr("Scars"), records.all("scar", { round: phase.round }).map(({ text }) => text)],
    [tr("Contempt"), contempt],
    [tr("Finished"), finished.map(({ name }) => name)],
    [tr("Collapsed"), collapsed.map(({ name }) => name)],
    [tr("Lost for good"), records.all("site", { destroyed: true }).map(({ name }) => name)],
  ];
  return (
    <div class="stack">
      <h2>{tr("How round {round} went", { round: phase.round })}</h2>
      <dl class="wall-summary">
        {rows.map(
          ([name, things]) =>
            things.length > 0 && (
              <div key={name}>
                <dt class="muted">{name}</dt>
                <dd>{things.join(" · ")}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}

function Projects() {
  const { records } = useClient();
  const projects = records.all("project").filter(isUnderWay);
  projects.sort((a, b) => a.ends_at - b.ends_at);
  if (!projects.length) return null;
  // In the action phase the map takes most of the wall, and shows them too.
  const most = records.one("phase")?.phase === "action" ? MOST_PROJECTS / 2 : MOST_PROJECTS;
  return (
    <ul class="wall-projects">
      {projects.slice(0, most).map((project) => (
        <li key={project.id}>
          <p class="split baseline project-head">
            <span>
              <FactionEmblem id={project.faction} /> {project.name}
            </span>
            <Deadline of={project} />
          </p>
          <Progress of={project} length={project.length} />
        </li>
      ))}
      {projects.length > most && (
        <li class="muted">{trn("and {count} more", "and {count} more", projects.length - most)}</li>
      )}
    </ul>
  );
}
