import { useEffect, useState } from "preact/hooks";
import { useLink } from "../connection/hooks";
import { Button } from "../widgets/Do";
import { Icon } from "../widgets/Icon";
import { armSound, play } from "../widgets/sound";
import { useMusic } from "./music";

/** The projector's only controls. They go once one is pressed. */
export function ArmSound() {
  const [ready, setReady] = useState(false);
  const [armed, setArmed] = useState(false);
  const link = useLink();
  useMusic(armed);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each reconnection brings a view
  useEffect(() => {
    if (armed) link.reportSound();
  }, [link, armed, link.views]);
  const begin = (withSound: boolean) => {
    if (withSound) {
      armSound();
      play("triumph");
      setArmed(true);
    }
    document.documentElement.requestFullscreen?.().catch(() => undefined);
    setReady(true);
  };
  return ready ? null : (
    <div class="arm-sound row">
      <Button onClick={() => begin(false)}>Stay silent</Button>
      <Button class="primary" onClick={() => begin(true)}>
        <Icon name="sound" /> Turn on sound
      </Button>
    </div>
  );
}
