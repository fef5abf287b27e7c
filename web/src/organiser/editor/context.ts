import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CheckResult, Field, Mistake } from "./protocol";
import { type Path, type ScenarioDoc, type Values, within } from "./shapes";

/** A `warning` is of something that is probably a mistake, but can be played. */
export type Problem = Mistake & { warning?: boolean };

export function problemsIn(checked: CheckResult | undefined): Problem[] {
  const warnings = checked?.warnings.map((each) => ({ ...each, warning: true })) ?? [];
  return [...(checked?.problems ?? []), ...warnings];
}

/** What every field can reach. */
export interface EditorState extends ScenarioDoc {
  /** With the warnings. */
  problems: Problem[];
  remarks: Mistake[];
  /** Whether ids stay as they are when names change, as they must in a game under way. */
  keepsIds?: boolean;
  /** Each entry along this path is open, and no other. */
  opened: Path;
  open: (path: Path) => void;
  /** Opens the entries along a path, scrolls there, and focuses its first field or what `focus` selects. */
  show: (path: Path, focus?: string) => void;
  edit: (scenario: Values) => void;
  /** Draws a value of any shape. Tables and lists take it from here, since it imports them. */
  Input: ComponentType<InputProps>;
}

/** One value, and the way to change it. Setting `undefined` leaves it unwritten. */
export interface Slot<T = unknown> {
  value: T;
  path: Path;
  set: (value: unknown) => void;
}

export type InputProps = Slot & { field: Field; bare?: boolean };

/** For a request that is sent again as someone types. */
export const AS_TYPED = { debounceMs: 250, retryMs: 3_000 };

export const EditorContext = createContext<EditorState | null>(null);

export function useEditor(): EditorState {
  return useContext(EditorContext) as EditorState;
}

/** The problems at or under a path, except under the keys in `drawn`, which show their own. */
export function problemsAt(editor: EditorState, path: Path, drawn: Path = []): Problem[] {
  return editor.problems.filter(
    (problem) =>
      within(problem.path, path) && !drawn.some((step) => step === problem.path[path.length]),
  );
}

export function anchor(path: Path): string {
  return `at-${path.map(encodeURIComponent).join("/")}`;
}
