import { useState } from "preact/hooks";
import { enableMusic, useMusic } from "../features/media/music";
import { tr } from "../i18n";
import { Button, enableSound, Icon, play, useSound } from "../widgets";

/** Buttons that turn sound on. They go once one is pressed, and come back if sound is lost. */
export function EnableSound() {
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
    void enableSound().then(() => play("triumph"));
    enableMusic();
    setMusicAllowed(true);
    fillScreen();
  };
  return sounding || silent ? null : (
    <div class="enable-sound row">
      <Button onClick={staySilent}>{tr("Stay silent")}</Button>
      <Button class="primary" onClick={turnOn}>
        <Icon name="sound" /> {tr("Turn on sound")}
      </Button>
    </div>
  );
}
