import type { Die } from "../../connection";
import { Die as SixSided } from "../../widgets";
import "./any-die.css";

const OUTLINES: Record<number, string> = {
  4: "M20 1.5 39 36H1Z",
  8: "M20 1 39 20 20 39 1 20Z",
  10: "M20 1 38.5 18v8L20 39 1.5 26v-8Z",
  12: "M20 1.5 38.5 15 31.5 37.5h-23L1.5 15Z",
  20: "M20 1 37 10.5v19L20 39 3 29.5v-19Z",
};
const ROUND = "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36Z";

export function AnyDie({ sides, face, counts }: Die) {
  if (sides === 6 && face >= 1 && face <= 6) return <SixSided face={face} counts={counts} />;
  return (
    <svg class={`die numbered ${counts ? "counts" : ""}`} viewBox="0 0 40 40" aria-hidden="true">
      <path d={OUTLINES[sides] ?? ROUND} />
      <text x="20" y={sides === 4 ? 31 : 27}>
        {face}
      </text>
    </svg>
  );
}
