import { type Kinds, useClient, useNow } from "../../../connection";
import { Upshot } from "../../../features/actions/drawings";
import { changeTime, latestRoll, rollTime } from "../../../features/actions/stages";
import { useRecentActions, WallRoll } from "../../../features/actions/WallRoll";
import { tr, trn } from "../../../i18n";
import { ProjectorFrame } from "../../../projector/ProjectorFrame";
import { Dice, dotted } from "../../../widgets";
import { Cup, PanicDice, PoolOf, Revealed, RolledDice } from "../marks";
import { type Action, credits, type Panic, staffOf, useHandbook } from "../terms";
import { WATCHER } from "./moments";
import { Roster } from "./Roster";

const SHOWN_FOR_MS = 45_000;
const MOST_PANICS = 10;
const MOST_CUPS = 3;

export default function Projector() {
  const { records } = useClient();
  const onShow = useOnShow();
  const staff = staffOf(records);
  const owed = staff.reduce((sum, { debt }) => sum + debt, 0);
  const unchecked = staff.filter(({ condition }) => condition === "sealed");
  const cups =
    unchecked.length > MOST_CUPS
      ? [{ id: "all", name: trn("{count} unchecked", "{count} unchecked", unchecked.length) }]
      : unchecked;
  const sealed = cups.map(({ id, name }) => (
    <p key={id} class="line wall-cup">
      <Cup /> {name}
    </p>
  ));
  const foot = (
    <p class="priced typed">
      <span class="muted">{tr("The Company values your continued service.")}</span>
      <b>{tr("Owed: {credits}", { credits: credits(owed) })}</b>
    </p>
  );
  return (
    <ProjectorFrame
      belowClocks={onShow ? <Roster brief /> : sealed}
      foot={foot}
      watcher={WATCHER}
      showsMap={!onShow}
      replay={<Roster />}
    >
      {onShow ?? <Roster />}
    </ProjectorFrame>
  );
}

/** Whatever happened last, while it is open or fresh. */
function useOnShow() {
  const { records } = useClient();
  const now = useNow(5_000);
  const fresh = (at: number | null) => at !== null && now - at < SHOWN_FOR_MS;
  const { open, settled } = useRecentActions(SHOWN_FOR_MS);
  const [action, reading] = [open.pop() ?? latestRoll(settled), records.all("reading").pop()];
  const panics = records
    .all("panic")
    .filter((each) => each.stage !== "settled" || fresh(each.rolled_at));
  const call = panics.filter(({ at }) => at === panics[panics.length - 1]?.at);
  const shows = [
    action && { at: changeTime(action), view: <WallGoal action={action} /> },
    call.length > 0 && { at: Math.max(...call.map(rollTime)), view: <WallPanic call={call} /> },
    reading && fresh(reading.at) && { at: reading.at, view: <WallReading reading={reading} /> },
  ].flatMap((each) => each || []);
  return shows.sort((a, b) => a.at - b.at).pop()?.view;
}

function WallGoal({ action }: { action: Action }) {
  return (
    <WallRoll
      kicker={dotted(tr("{character}’s Goal", { character: action.name }), action.tool)}
      title={action.text}
    >
      {action.outcome ? <RolledDice of={action} /> : <PoolOf action={action} />}
      <Upshot of={action.upshot} />
    </WallRoll>
  );
}

function WallPanic({ call }: { call: Panic[] }) {
  const rows = useHandbook().panic_table;
  const [first, second] = call as [Panic, Panic?];
  const result = ({ nerve, row }: Panic) =>
    ({
      steady: tr("Steady"),
      suppressed: tr("Holds it in"),
      panicked: rows.find(({ sum }) => sum === row)?.name ?? "",
      waiting: tr("To roll"),
    })[nerve ?? "waiting"];
  return (
    <WallRoll
      kicker={
        second ? tr("Panic roll") : tr("Panic roll for {character}", { character: first.name })
      }
      title={first.text || tr("Hold your nerve")}
    >
      {call.length > MOST_PANICS ? (
        <Tally call={call} result={result} />
      ) : second ? (
        <ul class="wall-panics">
          {call.map((panic) => (
            <li key={panic.id} data-nerve={panic.nerve}>
              <b>{panic.name}</b>
              <span>{panic.nerve && <Dice faces={panic.dice} counting={[0, 1]} />}</span>
              <span>{result(panic)}</span>
            </li>
          ))}
        </ul>
      ) : (
        <PanicDice of={first} />
      )}
    </WallRoll>
  );
}

/** A crowd's Panic, counted by row with the worst first, so that nobody is left out. */
function Tally({ call, result }: { call: Panic[]; result: (panic: Panic) => string }) {
  const struck = call.filter(({ row }) => row).sort((a, b) => (a.row ?? 0) - (b.row ?? 0));
  const count = (of: Panic["nerve"]) => call.filter(({ nerve }) => nerve === of).length;
  const [steady, holding, waiting] = [count("steady"), count("suppressed"), count(null)];
  const counts = dotted(
    steady && trn("{count} steady", "{count} steady", steady),
    holding && trn("{count} holding it in", "{count} holding it in", holding),
    waiting && trn("{count} still to roll", "{count} still to roll", waiting),
  );
  return (
    <>
      <p>{counts}</p>
      <ul class="wall-panics wall-tally">
        {[...new Set(struck.map(result))].map((row) => {
          const names = struck.filter((each) => result(each) === row).map(({ name }) => name);
          return (
            <li key={row} data-nerve="panicked">
              <b>{names.length}×</b>
              <span>{row}</span>
              <small class="muted clipped">{names.join(", ")}</small>
            </li>
          );
        })}
      </ul>
    </>
  );
}

function WallReading({ reading }: { reading: Kinds["reading"] }) {
  return (
    <WallRoll
      kicker={tr("{checker} checks for vital signs", { checker: reading.by })}
      title={reading.name}
    >
      <Revealed of={reading} />
    </WallRoll>
  );
}
