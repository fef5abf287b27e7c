import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Mistake } from "./protocol";
import { type Path, type Values, within } from "./shapes";
import type { ScenarioDoc } from "./summaries";

/** What every field can reach. */
export interface EditorState extends ScenarioDoc {
  problems: Mistake[];
  /** Each entry along this path is open, and no other. */
  opened: Path;
  open: (path: Path) => void;
  /** Opens the entries along a path, scrolls there, and focuses its first field or what `focus` selects. */
  show: (path: Path, focus?: string) => void;
  edit: (scenario: Values) => void;
}

/** One value, and the way to change it. Setting `undefined` leaves it unwritten. */
export interface Slot<T = unknown> {
  value: T;
  path: Path;
  set: (value: unknown) => void;
}

/** For a request that is sent again as someone types. */
export const AS_TYPED = { debounceMs: 250, retryMs: 3_000 };

export const EditorContext = createContext<EditorState | null>(null);

export function useEditor(): EditorState {
  return useContext(EditorContext) as EditorState;
}

/** The problems at or under a path, except under the keys in `drawn`, which show their own. */
export function problemsAt(editor: EditorState, path: Path, drawn: Path = []): Mistake[] {
  return editor.problems.filter(
    (problem) =>
      within(problem.path, path) && !drawn.some((step) => step === problem.path[path.length]),
  );
}

export function anchor(path: Path): string {
  return `at-${path.map(encodeURIComponent).join("/")}`;
}
