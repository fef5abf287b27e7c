import { useRef } from "preact/hooks";
import { type Command, usePreview } from "../../connection";
import { isUnrolled } from "./stages";

/** The action that a command would line up, or why not. The last answer stays until the next. */
export function useLinedUp(command: Command | null, watching?: unknown) {
  const preview = usePreview(command, watching);
  const last = useRef(preview);
  if (preview || !command) last.current = preview;
  const answer = last.current;
  const actions = answer?.ok ? answer.records.filter((each) => each.kind === "action") : [];
  return {
    action: actions.find(isUnrolled),
    refusal: answer && !answer.ok ? answer.error : undefined,
  };
}
