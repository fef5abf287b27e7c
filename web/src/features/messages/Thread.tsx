import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type Kinds, useClient } from "../../connection";
import { tr } from "../../i18n";
import { Icon, Prose, stopwatch } from "../../widgets";
import { TextForm } from "../../widgets/TextForm";
import { isLetters, markRead, readHere, whoseThread } from "./threads";
import "./messages.css";

const MOST_READERS = 6;

/** `readers` says who can see it, and so whom a new note is for. Without it, it is read-only. */
export function Thread({ thread, readers }: { thread: string; readers?: string }) {
  const client = useClient();
  const { records, seat, views } = client;

  const messages = records.all("message", { thread });
  const marks = records.all("bookmark", { thread });
  const theirs = messages.filter((each) => each.seat !== seat).pop();
  const read = marks.find((mark) => mark.seat === seat)?.upto ?? 0;
  const fresh =
    theirs && theirs.order > Math.max(read, readHere(client, thread)) ? theirs.id : null;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a phone that wakes gets a fresh view
  useEffect(() => {
    if (theirs && fresh && readers && !document.hidden) void markRead(client, theirs);
  }, [client, fresh, readers, views]);

  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the latest note
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [messages[messages.length - 1]?.id]);

  return (
    <div class="stack">
      {messages.length > 0 ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ol ref={list} class="stack thread" aria-label={tr("Notes")} tabIndex={0}>
          {messages.map((message) => (
            <Message key={message.id} message={message} marks={marks} />
          ))}
        </ol>
      ) : (
        <p class="empty">{isLetters(thread) ? tr("No letters yet.") : tr("No notes yet.")}</p>
      )}
      {readers && (
        <TextForm
          staysOpen
          draft={`note:${thread}`}
          label={readers}
          command={(text) => ({ type: "message.send", text, ...whoseThread(thread, seat) })}
          submit={tr("Send")}
        />
      )}
    </div>
  );
}

function Message({ message, marks }: { message: Kinds["message"]; marks: Kinds["bookmark"][] }) {
  const { seat, me } = useClient();
  const readers = marks
    .filter((mark) => mark.upto >= message.order && ![message.seat, seat].includes(mark.seat))
    .map((mark) => mark.by);
  const names = readers.slice(0, MOST_READERS).join(", ");
  const own = me.role === "gm" ? message.from_gm : message.seat === seat;
  return (
    <li class={`${own ? "own" : ""} ${message.from_gm ? "from-gm" : ""}`}>
      <small>
        <bdi>{message.by}</bdi> · {stopwatch(message.at)}
      </small>
      <Prose text={message.text} />
      {readers.length > 0 ? (
        <small title={readers.join(", ")}>
          <Icon name="tick" />{" "}
          {readers.length > MOST_READERS
            ? tr("Read by {names} and others", { names })
            : tr("Read by {names}", { names })}
        </small>
      ) : (
        own && me.role === "gm" && <small>{tr("Not read yet")}</small>
      )}
    </li>
  );
}
