/** What the roster's routes take and give. docs/api.md describes them. */

export type Role = "player" | "gm";

export interface Person {
  row: number;
  place: number;
  name: string;
  faction: string | null;
  character: string | null;
  role: Role;
  despite: string | null;
}

/** What some columns hold, by their keys. */
export type Answers = Record<string, string>;

export interface Skipped {
  row: number;
  text: string;
  reason: string;
  person: Person | null;
}

export interface Reading {
  people: Person[];
  skipped: Skipped[];
  warnings: string[];
  questions: { text: string; options: Record<string, Answers> }[];
  columns: { letter: string; key: string; heading: string; meaning: string; samples: string[] }[];
  headings: number;
  top_rows: [number, string][];
  sheet: string;
  sheets: string[];
  encoding: string | null;
  encodings: Record<string, string>;
  separator: string | null;
  form: string;
  choices: object;
}

export type Choices = Partial<Record<"sheet" | "encoding" | "separator" | "headings", string>>;

/** What the organiser says of one person. */
export interface Say {
  seated?: boolean;
  move_to?: string;
  as_role?: Role;
  same_as?: string;
}

export interface Wishes {
  factions?: Record<string, string | null>;
  free_missing?: boolean;
  use_spares?: boolean;
  use_opened?: boolean;
  remove_spares?: boolean;
}

export interface SeatShown {
  id: string;
  name: string;
  faction: string | null;
  part: string | null;
}

export interface Placed extends Omit<SeatShown, "id"> {
  role: Role;
  was: SeatShown | null;
  change: "new" | "moved" | "renamed" | "none";
}

export interface Plan {
  people: Placed[];
  factions: { name: string; people: number; side: string | null; exact: boolean }[];
  questions: { person: number; seats: SeatShown[]; answer: string | null }[];
  missing: SeatShown[];
  free_missing: boolean;
  use_spares: boolean;
  spares: number;
  opened: SeatShown[];
  added: number;
  cards: { seat: SeatShown; stops: boolean; opened: boolean }[];
  warnings: string[];
  command: { seats: unknown[]; revoke: string[]; decided: object | null } | null;
}
