// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type Amount = { kind: "amount"; lookup: Table };
export type CheckResult = { problems: Array<Mistake>; warnings: Array<Mistake>; remarks: Array<Mistake>; comes_to: Totals | null };
export type Choice = { kind: "choice"; options: Array<Option> };
export type DroppedPart = { name: string; mentioned: boolean };
export type EditorForm = { sections: Array<Section>; table: Table; simulated: boolean; phone: boolean; copied: string };
export type FactionTotals = { id: string; name: string; colour: string; emblem: string; crews: Array<number> };
export type Field = { key: string; shape: Number | Plain | Fixed | Choice | Reference | Many | Table | Amount | Variants; label: string; help: string; under: string; required: boolean; default: unknown; unset: string; only_if: Record<string, string | boolean | number>; brings: Record<string, unknown>; also_in: string };
export type Figure = { label: string; value: number };
export type Fitted = { scenario: Record<string, unknown>; comes_to: Totals; dropped: Array<DroppedPart> };
export type Fixed = { kind: "fixed"; value: string | number };
export type GameForm = { form: EditorForm; scenario: Record<string, unknown> };
export type Listing = { id: string; title: string; saved: number };
export type Many = { kind: "list" | "named"; of: Number | Plain | Fixed | Choice | Reference | Many | Table | Amount | Variants; noun: string; add: string; new: string; names: Record<string, string> | null; least: number; most: number | null; kept: Array<string>; kept_if: string; reserved: Array<string>; apart_from: string; keyed_by: Reference | null; ticks: boolean; own: boolean };
export type Mistake = { path: Array<string | number>; words: string; meant: string | null };
export type Number = { kind: "number"; signed: boolean };
export type OpenedScenario = { scenario: Record<string, unknown>; ruleset: string };
export type Option = { value: string | number; label: string; offered: boolean; if_set: boolean; not_in: Array<string> };
export type PhoneSeat = { faction: string; part: string | null };
export type Plain = { kind: "text" | "prose" | "colour" | "emblem" | "upload" | "flag" | "id" | "other"; swatches: Record<string, string> | null };
export type Reference = { kind: "reference"; to: Array<string>; where: Record<string, string>; options: Array<Option> };
export type Section = { id: string; label: string; help: string; keys: Array<string> };
export type Table = { kind: "table"; fields: Array<Field>; noun: string; title: string; gist: string; known_by: string; ways: Array<Way>; folded: Array<string>; starts: Record<string, unknown> };
export type Totals = { players: number; gms: number; crews: number; rounds: number; minutes: number; scale: number; factions: Array<FactionTotals>; figures: Array<Figure> };
export type Variant = { value: string | number; label: string; offered: boolean; if_set: boolean; not_in: Array<string>; help: string; under: string; table: Table };
export type Variants = { kind: "variants"; tag: string; variants: Array<Variant> };
export type Way = { label: string; keys: Array<string> };
