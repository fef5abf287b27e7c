/** The screens' own sounds, made from sine waves so that there is nothing to download. */

type Note = [hertz: number, startsAt: number, seconds: number, volume: number];

const SOUNDS = {
  // A bell's overtones are not whole multiples, and the high ones die first.
  bell: [0, 0.9].flatMap((at): Note[] => [
    [440, at, 3, 0.3],
    [880, at, 2, 0.15],
    [1215, at, 1.2, 0.1],
    [2380, at, 0.5, 0.05],
  ]),
  // High enough for a laptop's speakers, and sour enough to stop a conversation.
  tick: [
    [73, 0, 2.6, 0.4],
    [147, 0, 2.2, 0.25],
    [208, 0, 1.8, 0.2],
    [311, 0, 0.9, 0.1],
  ],
  alarm: [880, 660, 880, 660].map((hertz, index): Note => [hertz, index * 0.25, 0.5, 0.5]),
  triumph: [523, 659, 784, 1047].map((hertz, index): Note => [hertz, index * 0.13, 1, 0.18]),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers allow sound only after a tap, so call this from one. */
export function armSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function play(sound: Sound): void {
  if (!audio) return;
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
