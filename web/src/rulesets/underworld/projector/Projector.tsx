import { useClient, useNow } from "../../../connection/hooks";
import type { Kinds } from "../../../connection/protocol";
import { isOpen } from "../../../features/actions/stages";
import { WallClocks } from "../../../features/clocks/WallClocks";
import { MapView } from "../../../features/map/MapView";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { useMoments } from "../../../projector/useMoments";
import { Flag } from "../../../widgets/Emblem";
import { StarGrid } from "../crew/Members";
import { Condition, Mark, PoolOf, Throw, Upshot, Who } from "../marks";
import { type Action, isActivity, lastRoll, MODES, type Sheet, sheetOf, useLore } from "../terms";
import { CrewsInShort, WallCrews } from "./Crews";
import { WATCHER } from "./moments";
import "./projector.css";

const SHOWN_FOR_MS = 60_000;

export default function Projector() {
  const { records } = useClient();
  const crews = records.all("faction");
  // One crew at an open table gets the wall to itself.
  const sheet = crews.length === 1 ? sheetOf(records, crews[0]?.id ?? null) : undefined;
  const table = sheet?.crew.ready ? sheet : undefined;
  const roll = useRollOnShow(Boolean(table));
  const chart = (clock?: Kinds["clock"]) => <MapView shape={0.72} clock={clock} />;
  return (
    <ProjectorFrame
      threats={
        <div class="wall-threats">
          {table && <Members sheet={table} />}
          <WallClocks />
        </div>
      }
      foot={
        table ? (
          <Means sheet={table} />
        ) : roll ? (
          <CrewsInShort />
        ) : (
          <p class="muted">{records.all("news").pop()?.text}</p>
        )
      }
      moment={useMoments(WATCHER)}
      chart={records.one("site") && chart}
      charted={!roll && !table && records.one("phase")?.phase === "jobs"}
    >
      <div class="stack wall-stage">
        {table?.job && <TheJob job={table.job} brief={Boolean(roll)} />}
        {roll && <WallRoll action={roll} named={!table} />}
        {!roll && !table?.job && (table ? <BetweenJobs sheet={table} /> : <WallCrews />)}
      </div>
    </ProjectorFrame>
  );
}

function useRollOnShow(stays: boolean): Action | undefined {
  const now = useNow(5_000);
  const actions = useClient().records.all("action");
  const last = lastRoll(actions.filter(({ dice }) => dice.length));
  const fresh = last && now - (last.rolled_at ?? 0) < SHOWN_FOR_MS;
  const open = actions.filter((action) => isOpen(action) && (stays || !isActivity(action)));
  return open.pop() ?? (fresh ? last : undefined);
}

function WallRoll({ action, named }: { action: Action; named: boolean }) {
  const crew = useClient().records.get("faction", action.faction);
  return (
    <div class="stack wall-roll">
      <p class="muted">
        {named && (
          <>
            <Flag of={crew} /> ·{" "}
          </>
        )}
        <Who of={action} />
      </p>
      <h2>{action.text}</h2>
      {action.outcome ? <Throw of={action} /> : <PoolOf action={action} />}
      <Upshot of={action.upshot} />
    </div>
  );
}

function TheJob({ job, brief }: { job: Kinds["job"]; brief: boolean }) {
  const plan = useLore().name("plans", job.plan);
  return (
    <div class="stack">
      <h2 class={brief ? "invitation" : "headline"}>{job.name}</h2>
      {!brief && <p class="prose">{job.plan ? `${plan}: ${job.detail}` : job.text}</p>}
      {job.effects.length > 0 && <p class="muted">{job.effects.join(". ")}.</p>}
    </div>
  );
}

function BetweenJobs({ sheet }: { sheet: Sheet }) {
  const offers = sheet.jobs.filter(({ stage }) => stage === "offered");
  const gear = sheet.gear.map(({ name, run_down }) => (run_down ? `${name} (run down)` : name));
  return (
    <>
      <StarGrid sheet={sheet} />
      <p class="muted">{gear.join(" · ")}</p>
      {offers.map(({ id, name, coin }) => (
        <p key={id} class="invitation">
          On offer: {name}, for {coin} Coin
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
        <li key={member.id}>
          <strong>{member.name}</strong>{" "}
          <span class="muted">{lore.name("roles", member.role)}</span>
          <Condition of={member} />
        </li>
      ))}
    </ul>
  );
}

function Means({ sheet }: { sheet: Sheet }) {
  return (
    <p class="wall-means">
      <Flag of={sheet.flag} />
      <span class="invitation">{MODES[sheet.flag.mode]}</span>
      <span>
        <Mark of="coin" /> {sheet.coin} Coin
      </span>
      <span>
        <Mark of="rep" /> {sheet.renown?.rep} Rep
      </span>
    </p>
  );
}
