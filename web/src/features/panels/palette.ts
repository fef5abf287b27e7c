import { useLayoutEffect } from "preact/hooks";
import { useClient } from "../../connection";

const WHITE = "#ffffff";

function mix(from: string, to: string, share: number): string {
  const part = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  const parts = [1, 3, 5].map((at) => part(from, at) * (1 - share) + part(to, at) * share);
  return `rgb(${parts.map(Math.round).join(",")})`;
}

/** Applies the ruleset's colours, if it has any. Safari 15 cannot mix them in CSS. */
export function usePalette(): void {
  const { ground, accent } = useClient().records.one("palette") ?? {};
  useLayoutEffect(() => {
    if (!ground || !accent) return;
    const shades = {
      ground,
      panel: mix(ground, WHITE, 0.045),
      raised: mix(ground, WHITE, 0.1),
      line: mix(ground, WHITE, 0.2),
      edge: mix(ground, WHITE, 0.46),
      muted: mix(ground, WHITE, 0.74),
      text: mix(ground, WHITE, 0.95),
      glow: mix(ground, accent, 0.12),
      lamp: accent,
      "on-lamp": ground,
    };
    for (const [name, shade] of Object.entries(shades)) {
      document.documentElement.style.setProperty(`--${name}`, shade);
    }
  }, [ground, accent]);
}
