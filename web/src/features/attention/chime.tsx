import { useLayoutEffect } from "preact/hooks";
import { useStored } from "../../connection";
import { tr } from "../../i18n";
import { buzz, enableQuietSound, listen, play } from "../../widgets";
import { Toggle } from "../../widgets/fields";

function useAllowed() {
  return useStored("chime", false);
}

function chimeAndBuzz(): void {
  play("chime");
  buzz([120, 80, 120]);
}

/** Returns the way to chime and buzz, which does nothing unless the player allows it. */
export function useChime(): () => void {
  const [allowed] = useAllowed();
  // Browsers allow sound only after a tap, and take it away again when a phone sleeps.
  useLayoutEffect(
    () => (allowed ? listen(document, ["click", "keydown"], enableQuietSound) : undefined),
    [allowed],
  );
  return () => allowed && chimeAndBuzz();
}

export function ChimeSwitch() {
  const [allowed, setAllowed] = useAllowed();
  const change = (to: boolean) => {
    setAllowed(to);
    if (to) void enableQuietSound().then(chimeAndBuzz);
  };
  const label =
    "vibrate" in navigator
      ? tr("Chime and buzz when something happens")
      : tr("Chime when something happens");
  return <Toggle label={label} value={allowed} onChange={change} />;
}
