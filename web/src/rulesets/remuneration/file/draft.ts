import type { Kinds } from "../../../connection";
import type { Background, CharacterSheet } from "../protocol";

export const DATA = { species: "species", history: "histories", job: "jobs" } as const;

export type Part = keyof typeof DATA;
export type Notes = "features" | "qualities" | "motivations";

/** The form as it is typed. The third Quality and the third Motivation are the lacked ones. */
export type Draft = Record<"name" | "trinket" | "patch" | Part | `${Part}_trait`, string> &
  Record<Notes, string[]> & { step: number };

export function draftOf(sheet?: CharacterSheet): Draft {
  const three = (some: (string | null | undefined)[]) => [0, 1, 2].map((at) => some[at] ?? "");
  return {
    step: 0,
    name: sheet?.name ?? "",
    species: sheet?.species ?? "",
    species_trait: sheet?.species_trait ?? "",
    history: sheet?.history ?? "",
    history_trait: sheet?.history_trait ?? "",
    job: sheet?.job ?? "",
    job_trait: sheet?.job_trait ?? "",
    features: three(sheet?.features ?? []),
    qualities: three([...(sheet?.qualities ?? []), sheet?.lacked_quality]),
    motivations: three([...(sheet?.motivations ?? []), sheet?.lacked_motivation]),
    trinket: sheet?.trinket ?? "",
    patch: sheet?.patch ?? "",
  };
}

export function sheetOf(draft: Draft): CharacterSheet {
  const said = (text = "") => text.trim() || null;
  const some = (texts: string[]) => texts.filter((each) => each.trim());
  return {
    name: said(draft.name),
    species: said(draft.species),
    species_trait: said(draft.species_trait),
    history: said(draft.history),
    history_trait: said(draft.history_trait),
    job: said(draft.job),
    job_trait: said(draft.job_trait),
    features: some(draft.features),
    qualities: some(draft.qualities.slice(0, 2)),
    lacked_quality: said(draft.qualities[2]),
    motivations: some(draft.motivations.slice(0, 2)),
    lacked_motivation: said(draft.motivations[2]),
    trinket: said(draft.trinket),
    patch: said(draft.patch),
  };
}

/** The Debt that the application adds up to so far, line by line. */
export function billOf(draft: Draft, handbook: Kinds["handbook"]): [string, number][] {
  return (Object.keys(DATA) as Part[]).flatMap((part) => {
    const options: Background[] = handbook[DATA[part]];
    const chosen = options.find(({ name }) => name === draft[part]);
    const trait = chosen?.traits.find(({ name }) => name === draft[`${part}_trait`]);
    const lines: [string, number][] = chosen
      ? [[chosen.billed_as || chosen.name, chosen.debt]]
      : [];
    return trait ? [...lines, [trait.name, trait.debt]] : lines;
  });
}
