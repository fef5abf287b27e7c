import { useClient } from "../connection/hooks";
import { StopGame } from "../features/calls/StopGame";
import { Rules } from "../features/control/Rules";
import { EndGame } from "../features/endings/EndGame";
import { isInARound, PhaseClock } from "../features/phases/PhaseClock";
import { Refit } from "../features/phases/Refit";
import { Forget } from "../features/seats/OwnSeat";
import { CommandButton } from "../widgets/buttons";
import { Opener } from "../widgets/Dialog";
import { Toggle } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { titled } from "../widgets/words";
import { HOTKEYS, type Hotkey, useHotkeysSetting } from "./hotkeys";

export function Bar({ hotkeys = [] }: { hotkeys?: Hotkey[] }) {
  const { records, game } = useClient();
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
          <CommandButton class="primary" command={{ type: "game.start" }}>
            Start the game
          </CommandButton>
        )}
        {playing && (
          <CommandButton
            class={game.status === "paused" ? "primary" : ""}
            hotkey="P"
            command={{ type: game.status === "paused" ? "game.resume" : "game.pause" }}
          >
            {game.status === "paused" ? "Resume" : "Pause"}
          </CommandButton>
        )}
        {playing && isInARound(phase) && phase.timed && (
          <>
            <CommandButton
              class="finer"
              command={{ type: "phase.extend", seconds: -60, was: phase.ends_at }}
            >
              −1 min
            </CommandButton>
            <CommandButton
              hotkey="M"
              command={{ type: "phase.extend", seconds: 60, was: phase.ends_at }}
            >
              +1 min
            </CommandButton>
            <CommandButton
              class={phase.held_at === null ? "finer" : "primary"}
              command={{ type: phase.held_at === null ? "phase.hold" : "phase.release" }}
            >
              {phase.held_at === null ? "Hold timer" : "Run timer"}
            </CommandButton>
          </>
        )}
        {playing && isInARound(phase) && (
          <CommandButton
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
          </CommandButton>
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
