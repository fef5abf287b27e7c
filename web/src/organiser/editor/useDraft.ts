import { useEffect, useRef, useState } from "preact/hooks";
import { useRedraw } from "../../connection";
import { listen } from "../../widgets";
import { DraftAutosaver, type Opened } from "./autosave";
import type { Path, Values } from "./shapes";

const MOST_UNDONE = 200;

/** A section, and the entries that are open in it. */
interface Place {
  section: string;
  opened: Path;
}

interface Step {
  scenario: Values;
  place: Place;
}

export type Draft = ReturnType<typeof useDraft>;

/** The scenario being edited, with undo and redo. It is saved as it changes. */
export function useDraft(opened: Opened, section: string) {
  const [place, setPlace] = useState<Place>({ section, opened: [] });
  const redraw = useRedraw();
  const [autosaver] = useState(() => new DraftAutosaver(opened, redraw));
  const [scenario, setScenario] = useState(opened.scenario);
  const { past, future } = useRef({ past: [] as Step[], future: [] as Step[] }).current;
  const typingIn = useRef<Element | null>(null);

  useEffect(() => {
    if (opened.unsaved) autosaver.save(opened.scenario);
    const beforeUnload = (event: BeforeUnloadEvent) => {
      if (!autosaver.hasUnsaved) return;
      autosaver.storeLocally(); // Another tab's save may have cleared it.
      void autosaver.flush();
      event.preventDefault();
      event.returnValue = "unsaved"; // Chrome asks only if this is set, before version 119.
    };

    return listen(window, ["beforeunload"], beforeUnload);
  }, [autosaver, opened]);
  useEffect(() => listen(window, ["focusout"], () => (typingIn.current = null)), []);

  const apply = (next: Values) => {
    setScenario(next);
    autosaver.save(next);
  };

  const edit = (next: Values) => {
    // All that is typed in one visit to a field is one step.
    const field = document.querySelector(":is(textarea, [type=text], [type=color]):focus");
    if (!field || field !== typingIn.current) past.push({ scenario, place });
    typingIn.current = field;
    past.splice(0, past.length - MOST_UNDONE);
    future.length = 0;
    apply(next);
  };

  const stepper = (from: Step[], to: Step[]) => {
    const step = from[from.length - 1];
    if (!step) return undefined;
    return () => {
      from.pop();
      to.push({ scenario, place: step.place });
      typingIn.current = null;
      apply(step.scenario);
      setPlace(step.place);
    };
  };

  const [undo, redo] = [stepper(past, future), stepper(future, past)];
  return { scenario, autosaver, place, setPlace, edit, undo, redo };
}
