import { type Kinds, useClient } from "../../../connection";
import { Upshot } from "../../../features/actions/drawings";
import { latestRoll } from "../../../features/actions/stages";
import { useRecentActions, WallRoll } from "../../../features/actions/WallRoll";
import { FactionFlag } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Flag, labelled } from "../../../widgets";
import { StarGrid } from "../crew/Members";
import { Condition, Mark, PoolOf, RolledDice, Who } from "../marks";
import { type Action, coinCount, MODES, repCount, type Sheet, sheetOf, useLore } from "../terms";
import { CrewsInShort, WallCrews } from "./Crews";
import { WATCHER } from "./moments";
import "./projector.css";

const SHOWN_FOR_MS = 60_000;

export default function Projector() {
  const { records } = useClient();
  const crews = records.all("faction");
  // A game with only one crew shows that crew's sheet.
  const sheet = crews.length === 1 ? sheetOf(records, crews[0]?.id ?? null) : undefined;
  const table = sheet?.crew.ready ? sheet : undefined;
  const { open, settled } = useRecentActions(SHOWN_FOR_MS);
  const roll = open.filter((action) => table || !action.is_activity).pop() ?? latestRoll(settled);

  return (
    <ProjectorFrame
      aboveClocks={table && <Members sheet={table} />}
      foot={table ? <CoinAndRep sheet={table} /> : roll && <CrewsInShort />}
      watcher={WATCHER}
      showsMap={!roll && !table && records.one("phase")?.phase === "jobs"}
      replay={<WallCrews />}
    >
      {table?.job && <TheJob job={table.job} brief={Boolean(roll)} />}
      {roll && <TheRoll action={roll} named={!table} />}
      {!roll && !table?.job && (table ? <BetweenJobs sheet={table} /> : <WallCrews />)}
    </ProjectorFrame>
  );
}

function TheRoll({ action, named }: { action: Action; named: boolean }) {
  const kicker = (
    <>
      {named && <FactionFlag id={action.faction} />}
      {named && " · "}
      <Who of={action} />
    </>
  );
  return (
    <div class="stack">
      <WallRoll kicker={kicker} title={action.text}>
        {action.outcome ? <RolledDice of={action} /> : <PoolOf action={action} />}
        <Upshot of={action.upshot} />
      </WallRoll>
    </div>
  );
}

function TheJob({ job, brief }: { job: Kinds["job"]; brief: boolean }) {
  const plan = useLore().name("plans", job.plan);
  return (
    <div class="stack">
      <h2 class={brief ? "invitation" : "headline"}>{job.name}</h2>
      {!brief && <p class="prose">{job.plan ? labelled(plan, job.detail) : job.text}</p>}
      {job.effects.length > 0 && <p class="muted">{job.effects.join(". ")}.</p>}
    </div>
  );
}

function BetweenJobs({ sheet }: { sheet: Sheet }) {
  const offers = sheet.jobs.filter(({ stage }) => stage === "offered");
  const gear = sheet.gear.map(({ name, run_down }) =>
    run_down ? tr("{gear} (run down)", { gear: name }) : name,
  );
  return (
    <>
      <StarGrid sheet={sheet} />
      <p class="muted">{gear.join(" · ")}</p>
      {offers.map(({ id, name, coin }) => (
        <p key={id} class="invitation">
          {tr("On offer: {job}, for {pay}", { job: name, pay: coinCount(coin) })}
        </p>
      ))}
    </>
  );
}

function Members({ sheet }: { sheet: Sheet }) {
  const lore = useLore();
  return (
    <ul class="wall-members">
      {sheet.members.map((member) => (
        <li key={member.id} class="row">
          <strong>{member.name}</strong>{" "}
          <span class="muted">{lore.name("roles", member.role)}</span>
          <Condition of={member} />
        </li>
      ))}
    </ul>
  );
}

function CoinAndRep({ sheet }: { sheet: Sheet }) {
  return (
    <p class="chips wall-facts">
      <Flag of={sheet.flag} />
      <span class="invitation">{MODES[sheet.flag.mode]}</span>
      <span>
        <Mark of="coin" /> {coinCount(sheet.coin)}
      </span>
      <span>
        <Mark of="rep" /> {repCount(sheet.renown?.rep ?? 0)}
      </span>
    </p>
  );
}
