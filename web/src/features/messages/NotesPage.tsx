import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Lazy, Section } from "../../widgets";
import { Choice } from "../../widgets/fields";
import { loadLetters } from "../cast/peopleTab";
import { DiscoveryCard } from "../props/DiscoveryCard";
import { TypeProp } from "../props/TypeProp";
import { PuzzleCard } from "../puzzles/PuzzleCard";
import { LETTERS, listedAs, useThread } from "./NoteWaiting";
import { Thread } from "./Thread";
import { unread } from "./threads";

export default function NotesPage() {
  const client = useClient();
  const { records, me } = client;
  const [stored, setThread] = useThread();
  const banner = records.get("banner", me.banner)?.name;
  const threads: Record<string, [name: string, readers: string]> = {
    [`faction:${me.faction}`]: banner
      ? [tr("Our crew"), tr("To the GMs. Your crew sees it too")]
      : [tr("Our faction"), tr("To the GMs. Your faction sees it too")],
    [`seat:${me.id}`]: [tr("Only me"), tr("To the GMs. Nobody else sees it")],
  };
  if (banner)
    threads[`faction:${me.banner}`] = [
      tr("All crews"),
      tr("To every crew of {banner}", { banner }),
    ];
  if (records.one("cast_list")?.letters) threads[LETTERS] = [tr("Letters"), ""];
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
        label={tr("Thread")}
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
      <Section title={tr("What we have found")} aside={<TypeProp />}>
        {!finds.length && (
          <p class="empty">
            {tr("Nothing yet. If you find a QR code in the hall, point your camera at it.")}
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
