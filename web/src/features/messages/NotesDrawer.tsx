import { useState } from "preact/hooks";
import { type Kinds, type Records, useClient } from "../../connection";
import { alphabetically, tr } from "../../i18n";
import { Button, Dialog, labelled } from "../../widgets";
import { Select } from "../../widgets/fields";
import { useDesk } from "../control/requests";
import { Thread } from "./Thread";
import { groupThread, isChannel, isLetters, unread, whoseThread } from "./threads";

function whose(records: Records, thread: string): { name: string; faction: string | null } {
  const owner = whoseThread(thread);
  if (owner.group)
    return { name: records.get("player_group", owner.group)?.name ?? "", faction: null };
  if (owner.to) return { name: tr("Letters"), faction: null };
  if (owner.faction) {
    const banner = records.get("banner", owner.faction);
    if (banner) return { name: tr("{banner}, all crews", { banner: banner.name }), faction: null };
    return { name: records.nameOf("faction", owner.faction), faction: owner.faction };
  }
  const { name = tr("A former player"), faction = null } = records.get("seat", owner.seat) ?? {};
  return { name: faction ? `${name} (${records.nameOf("faction", faction)})` : name, faction };
}

/** A GM reads letters, but cannot write among them. */
function readersOf(records: Records, thread: string): string | undefined {
  if (isLetters(thread)) return undefined;
  const isBanners = isChannel(records, thread) && !whoseThread(thread).group;
  return isBanners ? tr("To all their crews") : tr("To them. Every GM sees it too");
}

export function useUnreadNotes() {
  const client = useClient();
  const { receives } = useDesk();
  return unread(client).filter(({ thread }) => receives(whose(client.records, thread).faction));
}

export function NotesDrawer() {
  const { records } = useClient();
  const { receives } = useDesk();
  const [open, setOpen] = useState("");
  const waiting = useUnreadNotes();
  const latest = new Map(records.all("message").map((message) => [message.thread, message]));
  const count = (thread: string) => waiting.filter((each) => each.thread === thread).length;
  const threads = [...latest.values()]
    .filter(({ thread }) => receives(whose(records, thread).faction))
    .sort((a, b) => Math.sign(count(b.thread)) - Math.sign(count(a.thread)) || b.at - a.at);
  const named = (thread: string): [string, string] => [thread, whose(records, thread).name];
  const sides = [...records.all("banner"), ...records.all("faction")];
  const groups = records.all("player_group").filter((group) => group.members_known);
  const players = records.seats().filter((seat) => seat.faction);
  const letters = threads.filter(({ to }) => to);
  const row = ({ thread, by, to, text }: Kinds["message"]) => (
    <li key={thread}>
      <Button class="plain thread-row" onClick={() => setOpen(thread)}>
        <span class="grow">
          <strong>
            {to
              ? tr("{writer} to {reader}", { writer: by, reader: to })
              : whose(records, thread).name}
          </strong>
          <small class="subtext">{to ? text : labelled(by, text)}</small>
        </span>
        {count(thread) > 0 && <span class="badge">{count(thread)}</span>}
      </Button>
    </li>
  );
  return (
    <>
      <Select
        bare
        label={tr("Write a note to")}
        none={tr("Write a note to…")}
        options={[
          ...sides.map(({ id }) => named(`faction:${id}`)),
          ...groups.map(({ id }) => named(groupThread(id))),
          ...players
            .map(({ id }) => named(`seat:${id}`))
            .sort((a, b) => alphabetically(a[1], b[1])),
        ]}
        value=""
        onChange={setOpen}
      />
      {!threads.length && <p class="empty">{tr("No notes yet.")}</p>}
      <ul>{threads.filter(({ to }) => !to).map(row)}</ul>
      {letters.length > 0 && (
        <details>
          <summary>{tr("Letters between players")}</summary>
          <ul>{letters.map(row)}</ul>
        </details>
      )}
      {open && (
        <Dialog title={whose(records, open).name} onClose={() => setOpen("")}>
          <Thread thread={open} readers={readersOf(records, open)} />
        </Dialog>
      )}
    </>
  );
}
