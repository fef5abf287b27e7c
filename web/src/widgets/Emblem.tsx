import { EMBLEMS } from "../connection";

export interface Banner {
  name: string;
  colour: string;
  emblem: string;
}

/** An emblem is the name of one of ours, or a scenario's own path. */
export function emblemPath(emblem: string): string | undefined {
  return /^M[\d .-]/.test(emblem) ? emblem : EMBLEMS[emblem];
}

export function Emblem({ of }: { of: Pick<Banner, "colour" | "emblem"> }) {
  return (
    <svg class="emblem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={emblemPath(of.emblem)} fill={of.colour} fill-rule="evenodd" />
    </svg>
  );
}

/** A faction is always its emblem and its name, never its colour alone. */
export function Flag({ of }: { of: Banner | undefined }) {
  return of ? (
    <span class="flag">
      <Emblem of={of} />
      <bdi>{of.name}</bdi>
    </span>
  ) : null;
}
