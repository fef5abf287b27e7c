import { useEffect, useRef } from "preact/hooks";
import { type Kinds, type Records, useClient, useRedraw } from "../../connection";

type Music = Kinds["music"];

const STEP_MS = 50;

/** One plays while the one before it fades out, and the third lets a fade finish. */
const PLAYERS = 3;

/** Those least recently used first. */
const players: Player[] = [];

/** An audio element. WebKit lets one play only if it has been played from a tap, so they are reused. */
class Player {
  readonly audio = document.body.appendChild(new Audio());
  file: string | undefined;
  private fading: number | undefined;

  load(file: string): void {
    clearTimeout(this.fading);
    this.file = file;
    this.audio.src = `/media/${file}`;
    this.audio.volume = 0;
  }

  play(onRefused: () => void): void {
    if (!this.audio.paused) return;
    // A file that has been removed or cannot be played is skipped, with no error.
    this.audio.play().catch(({ name }: Error) => name === "NotAllowedError" && onRefused());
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
    Object.assign(this.audio, { onended: null, onerror: null });
    this.fade(0, ms, () => {
      this.audio.removeAttribute("src");
      this.audio.load();
    });
  }
}

/** Call this from a tap. */
export function enableMusic(): void {
  while (players.length < PLAYERS) players.push(new Player());
  for (const { audio } of players.filter((player) => player.audio.paused)) {
    audio.play().catch(() => undefined);
    audio.pause();
  }
}

function nextPlayer(file: string): Player {
  const player = players.shift() as Player;
  players.push(player);
  player.load(file);
  return player;
}

/** The loop that is playing, or that will again once a one-off sound is over. */
export function loopOf(records: Records): Music | undefined {
  const last = records
    .all("music")
    .filter((each) => each.loop || !each.file)
    .pop();
  return last?.file ? last : undefined;
}

/** Plays the music. A loop is taken up again after a reload, but nothing else is. */
export function useMusic(armed: boolean, onRefused: () => void): void {
  const { records, views } = useClient();
  const redraw = useRedraw();
  const latest: Music | undefined = records.all("music").pop();
  const halted = records.one("halt") !== undefined;
  const seen = useRef({ views, order: latest?.order ?? 0 });
  const once = useRef<Music>();
  const track = useRef<Player>();

  const isNews = views === seen.current.views && (latest?.order ?? 0) > seen.current.order;
  seen.current = { views, order: Math.max(seen.current.order, latest?.order ?? 0) };
  if (isNews && latest?.file && !latest.loop) once.current = latest;
  if (!armed || halted || once.current?.id !== latest?.id) once.current = undefined;
  const playing = armed && !halted ? (once.current ?? loopOf(records)) : undefined;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a music record never changes
  useEffect(() => {
    const fade = halted ? 0 : Math.max(playing?.fade ?? 0, latest?.fade ?? 0);
    if (track.current && track.current.file !== playing?.file) {
      track.current.stop(fade);
      track.current = undefined;
    }
    if (!playing?.file) return;
    track.current ??= nextPlayer(playing.file);
    const over = () => {
      once.current = undefined;
      redraw();
    };
    Object.assign(track.current.audio, { loop: playing.loop, onended: over, onerror: over });
    track.current.play(onRefused);
    track.current.fade(playing.volume / 100, playing.fade);
  }, [playing?.id]);

  useEffect(() => () => track.current?.stop(0), []);
}
