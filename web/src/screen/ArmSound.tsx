import { useState } from "preact/hooks";
import { Button } from "../widgets/Do";
import { Icon } from "../widgets/Icon";
import { armSound, play, useSound } from "../widgets/sound";
import { armMusic, useMusic } from "./music";

/** The projector's only controls. They go once one is pressed, and come back if sound is lost. */
export function ArmSound() {
  const [silent, setSilent] = useState(false);
  const [musicAllowed, setMusicAllowed] = useState(false);
  const sounding = useSound(silent || !musicAllowed);
  useMusic(musicAllowed && !silent, () => setMusicAllowed(false));
  const fillScreen = () => document.documentElement.requestFullscreen?.().catch(() => undefined);
  const staySilent = () => {
    setSilent(true);
    fillScreen();
  };
  const turnOn = () => {
    void armSound().then(() => play("triumph"));
    armMusic();
    setMusicAllowed(true);
    fillScreen();
  };
  return sounding || silent ? null : (
    <div class="arm-sound row">
      <Button onClick={staySilent}>Stay silent</Button>
      <Button class="primary" onClick={turnOn}>
        <Icon name="sound" /> Turn on sound
      </Button>
    </div>
  );
}
