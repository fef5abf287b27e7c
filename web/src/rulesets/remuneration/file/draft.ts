import type { CharacterSheet } from "../protocol";

export const DATA = { species: "species", history: "histories", job: "jobs" } as const;

export type Part = keyof typeof DATA;
export type Notes = "features" | "qualities" | "motivations";

type Text = "name" | "trinket" | "patch" | Part | `${Part}_trait`;

export const PARTS = Object.keys(DATA) as Part[];
const TEXTS = ["name", "trinket", "patch", ...PARTS.flatMap((part) => [part, `${part}_trait`])];

function eachText<T>(read: (text: Text) => T) {
  const pairs = TEXTS.map((text) => [text, read(text as Text)]);
  return Object.fromEntries(pairs) as Record<Text, T>;
}

/** The form as it is typed. The third Quality and the third Motivation are the lacked ones. */
export type Draft = Record<Text, string> & Record<Notes, string[]> & { step: number };

export function draftOf(sheet?: CharacterSheet): Draft {
  const three = (some: (string | null | undefined)[]) => [0, 1, 2].map((at) => some[at] ?? "");
  return {
    step: 0,
    ...eachText((text) => sheet?.[text] ?? ""),
    features: three(sheet?.features ?? []),
    qualities: three([...(sheet?.qualities ?? []), sheet?.lacked_quality]),
    motivations: three([...(sheet?.motivations ?? []), sheet?.lacked_motivation]),
  };
}

export function sheetOf(draft: Draft): CharacterSheet {
  const said = (text = "") => text.trim() || null;
  const some = (texts: string[]) => texts.filter((each) => each.trim());
  return {
    ...eachText((text) => said(draft[text])),
    features: some(draft.features),
    qualities: some(draft.qualities.slice(0, 2)),
    lacked_quality: said(draft.qualities[2]),
    motivations: some(draft.motivations.slice(0, 2)),
    lacked_motivation: said(draft.motivations[2]),
  };
}

/** Only the choices that cost something, so that typing a name asks for no new bill. */
export function pricedPart(draft: Draft): CharacterSheet {
  const choices = PARTS.flatMap((part) => [part, `${part}_trait`] as const);
  return sheetOf({
    ...draftOf(),
    ...Object.fromEntries(choices.map((each) => [each, draft[each]])),
  });
}
