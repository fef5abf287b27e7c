// Written by `python -m scripts.generate` from the server's models. Do not edit.

export type CardChange = { seat: SeatShown; stops: boolean; opened: boolean };
export type Choices = { sheet: string | null; encoding: string | null; separator: "comma" | "semicolon" | "tab" | "bar" | "spaces" | "none" | null; headings: number | null; columns: Array<"name" | "first" | "last" | "members" | "faction" | "ranked" | "blocks" | "character" | "role" | "status" | "guests" | "tickets" | "unused"> | null; answers: Record<string, "name" | "first" | "last" | "members" | "faction" | "ranked" | "blocks" | "character" | "role" | "status" | "guests" | "tickets" | "unused"> };
export type ColumnShown = { letter: string; key: string; heading: string; meaning: "name" | "first" | "last" | "members" | "faction" | "ranked" | "blocks" | "character" | "role" | "status" | "guests" | "tickets" | "unused"; samples: Array<string> };
export type FactionName = { name: string; people: number; side: string | null; exact: boolean };
export type Listed = { name: string; faction: string | null; character: string | null; role: "player" | "gm"; despite: string | null; row: number; place: number; move_to: string | null; as_role: "player" | "gm" | null; same_as: string | null };
export type Person = { name: string; faction: string | null; character: string | null; role: "player" | "gm"; despite: string | null; row: number; place: number };
export type Placed = { name: string; role: "player" | "gm"; faction: string | null; part: string | null; was: SeatShown | null; change: "new" | "moved" | "renamed" | "none" };
export type Plan = { people: Array<Placed>; factions: Array<FactionName>; questions: Array<ShapesQuestion>; missing: Array<SeatShown>; free_missing: boolean; use_spares: boolean; spares: number; opened: Array<SeatShown>; added: number; cards: Array<CardChange>; warnings: Array<string>; command: Record<string, unknown> | null };
export type PlanRequest = { people: Array<Listed>; left_out: Array<Person>; form: string | null; choices: Choices | null; factions: Record<string, string | null>; free_missing: boolean | null; use_spares: boolean | null; use_opened: boolean; remove_spares: boolean };
export type Reading = { people: Array<Person>; skipped: Array<Skipped>; warnings: Array<string>; questions: Array<ReadingQuestion>; columns: Array<ColumnShown>; headings: number; top_rows: Array<[number, string]>; sheet: string; sheets: Array<string>; encoding: string | null; encodings: Record<string, string>; separator: "comma" | "semicolon" | "tab" | "bar" | "spaces" | "none" | null; form: string; choices: Choices };
export type ReadingQuestion = { text: string; options: Record<string, Record<string, "name" | "first" | "last" | "members" | "faction" | "ranked" | "blocks" | "character" | "role" | "status" | "guests" | "tickets" | "unused">> };
export type SeatShown = { id: string; name: string; faction: string | null; part: string | null };
export type ShapesQuestion = { person: number; seats: Array<SeatShown>; answer: string | null };
export type Skipped = { row: number; text: string; reason: string; person: Person | null };
