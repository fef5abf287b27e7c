import type { ComponentChildren } from "preact";
import { type StoryEntry, useStory } from "../connection";
import { tr } from "../i18n";
import { Button } from "./buttons";
import { useStillUnderPointer } from "./useStillUnderPointer";
import { stopwatch } from "./words";

/** What has happened, newest first, a page at a time. */
export function Story({ beside }: { beside?: (entry: StoryEntry) => ComponentChildren }) {
  const { story: all, loaded, more } = useStory();
  const [story, handlers] = useStillUnderPointer(all);
  if (!story.length)
    return <p class="empty">{loaded ? tr("Nothing has happened yet.") : tr("Looking back…")}</p>;
  return (
    <>
      <div {...(beside && handlers)}>
        <Entries story={story} beside={beside} />
      </div>
      {more && <Button onClick={more}>{tr("Further back")}</Button>}
    </>
  );
}

export function Entries(props: {
  story: StoryEntry[];
  beside?: (entry: StoryEntry) => ComponentChildren;
}) {
  return (
    <ol class="story">
      {props.story.map((entry) => (
        <li key={entry.id} class={entry.undone ? "undone" : ""}>
          <span class="time">{stopwatch(entry.at)}</span>
          <div>
            {entry.lines.map((line, index) => (
              <p key={index}>{entry.undone ? <s>{line}</s> : line}</p>
            ))}
            {entry.by && entry.actor !== "timekeeper" && <small class="muted">{entry.by}</small>}
          </div>
          {props.beside?.(entry)}
        </li>
      ))}
    </ol>
  );
}
