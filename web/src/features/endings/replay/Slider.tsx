import type { ComponentChildren } from "preact";
import type { Records } from "../../../connection";
import { tr } from "../../../i18n";
import { Button } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { phaseName } from "../../phases/phaseName";
import type { Playback } from "./frames";
import "./slider.css";

interface Props {
  place: Playback;
  last: number;
  /** Says where the slider stands. */
  words: string;
  /** While it is dragged. */
  onSlide: (place: Playback) => void;
  onChoose: (place: Playback) => void;
  children: ComponentChildren;
}

export function Slider({ place, last, words, onSlide, onChoose, children }: Props) {
  const { frame, playing } = place;
  const held = (input: HTMLInputElement) => ({ frame: input.valueAsNumber, playing: false });
  return (
    <div class="row slider">
      <Button
        class="primary"
        onClick={() => onChoose({ frame: frame < last ? frame : 0, playing: !playing })}
      >
        {playing ? tr("Pause the replay") : tr("Play the replay")}
      </Button>
      <input
        type="range"
        min={0}
        max={last}
        value={frame}
        aria-label={tr("Moment in the game")}
        aria-valuetext={words}
        onInput={(event) => onSlide(held(event.currentTarget))}
        onChange={(event) => onChoose(held(event.currentTarget))}
      />
      {children}
    </div>
  );
}

export function momentIn(records: Records): string {
  const phase = records.one("phase");
  if (!phase) return tr("Before the game");
  return dotted(phase.season, tr("Round {round}", { round: phase.round }), phaseName(phase));
}
