import { useLink } from "../connection/hooks";
import { Forget } from "../player/OwnSeat";
import { Rules } from "../player/Rules";
import { Do } from "../widgets/Do";
import { Toggle } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { Opener } from "../widgets/Sheet";
import { isInARound, PhaseClock } from "../widgets/Time";
import { titled } from "../widgets/words";
import { EndGame } from "./EndGame";
import { HOTKEYS, type Hotkey, useHotkeysSetting } from "./hotkeys";
import { Refit } from "./Refit";
import { StopGame } from "./StopGame";

export function Bar({ hotkeys = [] }: { hotkeys?: Hotkey[] }) {
  const { records, game } = useLink();
  const phase = records.one("phase");
  const toCome = records.one("schedule")?.steps.slice(phase?.step) ?? [];
  const next = toCome[1];
  const playing = game.status === "running" || game.status === "paused";
  return (
    <header class={`bar ${game.status}`}>
      <h1 class="unseen">{game.title}: GM console</h1>
      <PhaseClock />
      <div class="row time-controls">
        {game.status === "lobby" && (
          <Do class="primary" command={{ type: "game.start" }}>
            Start the game
          </Do>
        )}
        {playing && (
          <Do
            class={game.status === "paused" ? "primary" : ""}
            hotkey="P"
            command={{ type: game.status === "paused" ? "game.resume" : "game.pause" }}
          >
            {game.status === "paused" ? "Resume" : "Pause"}
          </Do>
        )}
        {playing && isInARound(phase) && phase.timed && (
          <>
            <Do class="finer" command={{ type: "phase.extend", seconds: -60, was: phase.ends_at }}>
              −1 min
            </Do>
            <Do hotkey="M" command={{ type: "phase.extend", seconds: 60, was: phase.ends_at }}>
              +1 min
            </Do>
            <Do
              class={phase.held_at === null ? "finer" : "primary"}
              command={{ type: phase.held_at === null ? "phase.hold" : "phase.release" }}
            >
              {phase.held_at === null ? "Hold timer" : "Run timer"}
            </Do>
          </>
        )}
        {playing && isInARound(phase) && (
          <Do
            class={phase.overtime ? "primary" : ""}
            hotkey="N"
            command={{ type: "phase.next", from: phase.id }}
          >
            Next:{" "}
            {!next
              ? "Finale"
              : next.round === phase.round
                ? titled(next.phase)
                : `Round ${next.round}`}
          </Do>
        )}
      </div>
      <div class="row bar-end">
        {game.status !== "ended" && toCome.some((step) => step.timed) && <Refit />}
        {playing && <EndGame />}
        <Opener title="Keys and rules" label="Keys and rules" button={<Icon name="help" />}>
          {() => <Help hotkeys={[...HOTKEYS, ...hotkeys]} />}
        </Opener>
      </div>
      <StopGame />
    </header>
  );
}

function Help({ hotkeys }: { hotkeys: Hotkey[] }) {
  const [keys, setKeys] = useHotkeysSetting();
  return (
    <>
      <ul class="list">
        {hotkeys.map(([key, does]) => (
          <li key={key}>
            <span class="grow">{does}</span>
            <kbd class="chip">{key}</kbd>
          </li>
        ))}
      </ul>
      <Toggle label="Use these keys" value={keys} onChange={setKeys} />
      <Rules />
      <Forget />
    </>
  );
}
