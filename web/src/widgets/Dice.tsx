import { tr, trn } from "../i18n";

/** Places on a three-by-three grid, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Die({ face, counts }: { face: number; counts: boolean }) {
  return (
    <svg class={`die ${counts ? "counts" : ""}`} viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1.5" y="1.5" width="37" height="37" rx="8" />
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={11 + 9 * (pip % 3)} cy={11 + 9 * Math.floor(pip / 3)} r="3.4" />
      ))}
    </svg>
  );
}

/** Drawn standing on a corner, so that no face can be taken for a result. */
function UnrolledDie() {
  return (
    <svg class="die unrolled" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M20 2l16 9v18l-16 9-16-9V11ZM4 11l16 9 16-9M20 20v18" />
      <path class="spots" d="M20 11h0M9 19.5h0M15 29.5h0M24.5 30h0M28 24.5h0M31.5 19h0" />
    </svg>
  );
}

/** Rolled dice, with those that count picked out. */
export function Dice({ faces, counting }: { faces: number[]; counting: number[] }) {
  return (
    <span
      class="dice rolled"
      role="img"
      aria-label={tr("Rolled {faces}", { faces: faces.join(", ") })}
    >
      {faces.map((face, index) => (
        <Die key={index} face={face} counts={counting.includes(index)} />
      ))}
    </span>
  );
}

export function Pool({ size }: { size: number }) {
  return (
    <span
      class="dice"
      role="img"
      aria-label={trn("A pool of {count} die", "A pool of {count} dice", size)}
    >
      {Array.from({ length: size }, (_, index) => (
        <UnrolledDie key={index} />
      ))}
    </span>
  );
}
