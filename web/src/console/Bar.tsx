import { useClient } from "../connection";
import { StopGame } from "../features/calls/StopGame";
import { Rules } from "../features/control/Rules";
import { EndGame } from "../features/endings/EndGame";
import { PhaseClock } from "../features/phases/PhaseClock";
import { PhaseControls } from "../features/phases/PhaseControls";
import { Refit } from "../features/phases/Refit";
import { Forget } from "../features/seats/OwnSeat";
import { tr } from "../i18n";
import { Icon, LinkButton, ListItem, Opener } from "../widgets";
import { Toggle } from "../widgets/fields";
import { HOTKEYS, type Hotkey, useHotkeysSetting } from "./hotkeys";

export function Bar({ hotkeys = [] }: { hotkeys?: Hotkey[] }) {
  const { records, game } = useClient();
  const phase = records.one("phase");
  const toCome = records.one("schedule")?.steps.slice(phase?.step) ?? [];

  const playing = game.status === "running" || game.status === "paused";
  return (
    <header class={`row bar ${game.status}`}>
      <h1 class="unseen">{tr("{game}: GM console", { game: game.title })}</h1>
      <PhaseClock />
      <div class="row">
        <PhaseControls />
      </div>
      <div class="row bar-end">
        {game.status !== "ended" && toCome.some((step) => step.timed) && <Refit />}
        {playing && <EndGame />}
        <Opener
          title={tr("Keys and rules")}
          label={tr("Keys and rules")}
          button={<Icon name="help" />}
        >
          <Help hotkeys={[...HOTKEYS, ...hotkeys]} />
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
          <ListItem key={key} title={does}>
            <kbd class="chip">{key}</kbd>
          </ListItem>
        ))}
      </ul>
      <Toggle label={tr("Use these keys")} value={keys} onChange={setKeys} />
      <LinkButton href="/guides/gm-guide">{tr("The GM’s guide")}</LinkButton>
      <Rules />
      <Forget />
    </>
  );
}
