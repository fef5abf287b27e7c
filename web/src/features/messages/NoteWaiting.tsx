import { type GameClient, useClient, useStored } from "../../connection";
import { tr } from "../../i18n";
import { Button, Card } from "../../widgets";
import { OWN_PAGE } from "../cast/peopleTab";
import { isLetters, unread, whoseThread } from "./threads";

/** Stands for all of a player's letters, among the threads. */
export const LETTERS = "letters";

export function listedAs(thread: string): string {
  return isLetters(thread) ? LETTERS : thread;
}

/** Those on the Notes page. A group's are read with the group. */
export function unreadNotes(client: GameClient) {
  return unread(client).filter(({ thread }) => !whoseThread(thread).group);
}

export function useThread() {
  return useStored("thread", "");
}

/** Says that a GM or a player has written, but not what: someone else may be looking. */
export function NoteWaiting({ turnTo }: { turnTo: (page: string) => void }) {
  const [, setThread] = useThread();
  const note = unread(useClient()).find((message) => message.from_gm || message.to);
  if (!note) return null;
  const read = () => {
    if (whoseThread(note.thread).group) return turnTo(OWN_PAGE);
    setThread(listedAs(note.thread));
    turnTo("Notes");
  };
  return (
    <Card tone="calling">
      <div class="row">
        <strong class="grow">
          {note.to ? tr("A letter has come") : tr("A note from {name}", { name: note.by })}
        </strong>
        <Button onClick={read}>{tr("Read it")}</Button>
      </div>
    </Card>
  );
}
