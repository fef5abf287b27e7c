/** The screens' own sounds, made from sine waves so that there is nothing to download. */

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useClient } from "../connection";

type Note = [hertz: number, startsAt: number, seconds: number, volume: number];

const SOUNDS = {
  // A bell's overtones are not whole multiples, and the high ones die first.
  bell: [0, 0.9].flatMap((at): Note[] => [
    [440, at, 3, 0.3],
    [880, at, 2, 0.15],
    [1215, at, 1.2, 0.1],
    [2380, at, 0.5, 0.05],
  ]),
  // High enough for a laptop's speakers, and dissonant so that it is noticed.
  tick: [
    [73, 0, 2.6, 0.4],
    [147, 0, 2.2, 0.25],
    [208, 0, 1.8, 0.2],
    [311, 0, 0.9, 0.1],
  ],
  alarm: [880, 660, 880, 660].map((hertz, index): Note => [hertz, index * 0.25, 0.5, 0.5]),
  triumph: [523, 659, 784, 1047].map((hertz, index): Note => [hertz, index * 0.13, 1, 0.18]),
  chime: [988, 1319].map((hertz, index): Note => [hertz, index * 0.12, 0.5, 0.15]),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

const WATCH_MS = 1_500;

const { audioSession } = navigator as { audioSession?: { type: string } };

/** An iPhone or iPad that is too old to play through its silent switch, which no page can see. */
export const OBEYS_SILENT_SWITCH =
  !audioSession && "standalone" in navigator && navigator.maxTouchPoints > 0;

let audio: AudioContext | undefined;
let isRunning = false;
const listeners = new Set<(running: boolean) => void>();

/** Browsers allow sound only after a tap, so call this from one. */
export function enableSound(): Promise<void> {
  // As "ambient" sound, which is the default, iOS would mute it with the silent switch.
  if (audioSession && !isRunning) audioSession.type = "playback";
  return enableQuietSound();
}

/** Like `enableSound`, but a phone's silent switch mutes it. */
export async function enableQuietSound(): Promise<void> {
  if (isRunning) return;
  // After a call or a lock, Safari may never resume the old context.
  void audio?.close().catch(() => undefined);
  audio = new AudioContext();
  watch(audio);
  await audio.resume().catch(() => undefined);
}

/** Follows the context's state, and its clock too, which Safari can freeze while it says "running". */
function watch(context: AudioContext): void {
  const report = (running: boolean) => {
    if (context !== audio || running === isRunning) return;
    isRunning = running;
    for (const listener of listeners) listener(running);
  };
  let lastTime = -1;
  const timer = setInterval(() => {
    if (context !== audio) return clearInterval(timer);
    report(context.state === "running" && context.currentTime > lastTime);
    lastTime = context.currentTime;
  }, WATCH_MS);
  context.onstatechange = () => report(context.state === "running");
  report(context.state === "running");
}

/** Whether this page can sound now. The organiser's Check is told, unless it is `muted` otherwise. */
export function useSound(muted = false): boolean {
  const client = useClient();
  const [running, setRunning] = useState(isRunning);
  useLayoutEffect(() => {
    listeners.add(setRunning);
    return () => listeners.delete(setRunning);
  }, []);
  const sounding = running && !muted;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each reconnection brings a view
  useEffect(() => client.reportSound(sounding), [client, sounding, client.views]);
  return sounding;
}

export function play(sound: Sound): void {
  // A context that is stopped would save its sounds up, and play them all as it resumed.
  if (audio?.state !== "running") return;
  for (const [hertz, startsAt, seconds, volume] of SOUNDS[sound]) {
    const start = audio.currentTime + startsAt;
    const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = hertz;
    loudness.gain.setValueAtTime(0.001, start);
    loudness.gain.exponentialRampToValueAtTime(volume, start + 0.015);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** Milliseconds on and off in turn. Browsers refuse, and complain, until the page has been tapped. */
export function buzz(pattern: number[]): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
