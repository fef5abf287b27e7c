import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Path, type Values, within } from "./shapes";
import type { Reading } from "./summaries";

export interface Problem {
  path: Path;
  words: string;
  /** For a key that is not a setting: the one that it may be a slip for. */
  meant?: string | null;
}

/** What every field can reach. */
export interface EditorState extends Reading {
  problems: Problem[];
  /** Each entry on the way to here is open, and no other. */
  opened: Path;
  open: (path: Path) => void;
  /** Opens the way, scrolls there, and focuses its first field or what `focus` selects. */
  show: (path: Path, focus?: string) => void;
  edit: (scenario: Values) => void;
}

/** One value, and the way to change it. Setting `undefined` leaves it unwritten. */
export interface Slot<T = unknown> {
  value: T;
  path: Path;
  set: (value: unknown) => void;
}

export const EditorContext = createContext<EditorState | null>(null);

export function useEditor(): EditorState {
  return useContext(EditorContext) as EditorState;
}

/** The problems here or further in, but for those under `drawn`, which show their own. */
export function problemsAt(editor: EditorState, path: Path, drawn: Path = []): Problem[] {
  return editor.problems.filter(
    (problem) =>
      within(problem.path, path) && !drawn.some((step) => step === problem.path[path.length]),
  );
}

export function anchor(path: Path): string {
  return `at-${path.map(encodeURIComponent).join("/")}`;
}
