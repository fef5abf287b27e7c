import { type GameClient, useClient, useStored } from "../../connection";
import { Button, Card, Lazy, Section } from "../../widgets";
import { Choice } from "../../widgets/fields";
import { loadLetters, OWN_PAGE } from "../cast/peopleTab";
import { DiscoveryCard } from "../props/DiscoveryCard";
import { TypeProp } from "../props/PropDialog";
import { PuzzleCard } from "../puzzles/PuzzleCard";
import { Thread } from "./Thread";
import { isLetters, unread, whoseThread } from "./threads";

/** Stands for all of a player's letters, among the threads. */
const LETTERS = "letters";

function listedAs(thread: string): string {
  return isLetters(thread) ? LETTERS : thread;
}

/** Those on this page. A group's are read with the group. */
export function unreadNotes(client: GameClient) {
  return unread(client).filter(({ thread }) => !whoseThread(thread).group);
}

function useThread() {
  return useStored("thread", "");
}

export function NotesPage() {
  const client = useClient();
  const { records, me } = client;
  const [stored, setThread] = useThread();
  const banner = records.get("banner", me.banner)?.name;
  const threads: Record<string, [name: string, readers: string]> = {
    [`faction:${me.faction}`]: banner
      ? ["Our crew", "To the GMs. Your crew sees it too"]
      : ["Our faction", "To the GMs. Your faction sees it too"],
    [`seat:${me.id}`]: ["Only me", "To the GMs. Nobody else sees it"],
  };
  if (banner) threads[`faction:${me.banner}`] = ["All crews", `To every crew of ${banner}`];
  if (records.one("cast_list")?.letters) threads[LETTERS] = ["Letters", ""];
  const thread = stored in threads ? stored : `faction:${me.faction}`;
  const show = (id: string) => {
    const waiting = unread(client).filter((message) => listedAs(message.thread) === id).length;
    return (
      <>
        {threads[id]?.[0]} {waiting > 0 && <span class="badge">{waiting}</span>}
      </>
    );
  };
  const finds = records.all("discovery").reverse();
  const puzzles = records.all("puzzle", { status: "solved" });
  return (
    <>
      <Choice
        bare
        class="small"
        label="Thread"
        options={Object.keys(threads)}
        show={show}
        value={thread}
        onChange={setThread}
      />
      {thread === LETTERS ? (
        <Lazy quiet load={loadLetters} />
      ) : (
        <Thread key={thread} thread={thread} readers={threads[thread]?.[1] ?? ""} />
      )}
      <Section title="What we have found" aside={<TypeProp />}>
        {!finds.length && (
          <p class="empty">
            Nothing yet. If you find a QR code in the hall, point your camera at it.
          </p>
        )}
        {finds.map((found) => (
          <DiscoveryCard key={found.id} found={found} />
        ))}
        {puzzles.map((puzzle) => (
          <PuzzleCard key={puzzle.id} puzzle={puzzle} />
        ))}
      </Section>
    </>
  );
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
        <strong class="grow">{note.to ? "A letter has come" : `A note from ${note.by}`}</strong>
        <Button onClick={read}>Read it</Button>
      </div>
    </Card>
  );
}
