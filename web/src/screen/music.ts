import { useEffect, useRef } from "preact/hooks";
import { useLink } from "../connection/hooks";
import type { Kinds } from "../connection/protocol";

type Cue = Kinds["music"];

const STEP_MS = 50;

class Track {
  readonly audio: HTMLAudioElement;
  private fading: number | undefined;

  constructor(readonly file: string) {
    this.audio = document.body.appendChild(new Audio(`/media/${file}`));
    this.audio.volume = 0;
    // A file that has been removed or cannot be played leaves the room in silence, no more.
    this.audio.play().catch(() => undefined);
  }

  fade(to: number, ms: number, then?: () => void): void {
    const [from, began] = [this.audio.volume, performance.now()];
    const step = () => {
      const part = ms ? Math.min(1, (performance.now() - began) / ms) : 1;
      this.audio.volume = part === 1 ? to : from + (to - from) * part;
      if (part < 1) this.fading = window.setTimeout(step, STEP_MS);
      else then?.();
    };
    clearTimeout(this.fading);
    step();
  }

  stop(ms: number): void {
    this.fade(0, ms, () => this.audio.remove());
  }
}

/** Follows the latest cue. A loop is taken up again after a reload, but nothing else is. */
export function useMusic(armed: boolean): void {
  const { records, views } = useLink();
  const cue: Cue | undefined = records.all("music").pop();
  const track = useRef<Track>();
  const last = useRef({ views, order: cue?.order ?? 0, followed: "" });

  useEffect(() => {
    const before = last.current;
    const followed = armed ? (cue?.id ?? "") : "";
    last.current = { views, order: Math.max(before.order, cue?.order ?? 0), followed };
    if (followed === before.followed) return;
    const isNews = views === before.views && (cue?.order ?? 0) > before.order;
    const playing = track.current;
    if (playing && (playing.file !== cue?.file || playing.audio.ended)) {
      playing.stop(cue?.fade ?? 0);
      track.current = undefined;
    }
    if (cue?.file && (cue.loop || isNews)) track.current ??= new Track(cue.file);
    if (cue && track.current) {
      track.current.audio.loop = cue.loop;
      track.current.fade(cue.volume / 100, cue.fade);
    }
  }, [armed, cue, views]);

  useEffect(() => () => track.current?.stop(0), []);
}
