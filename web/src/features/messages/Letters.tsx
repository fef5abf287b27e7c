/** A player's letters, by whom they are with. */

import { useClient, useStored } from "../../connection";
import { tr, trc } from "../../i18n";
import { Button, Dialog, ListItem, Opener } from "../../widgets";
import { knownAs } from "../cast/CastSearch";
import { PersonPicker } from "../cast/PersonPicker";
import { Thread } from "./Thread";
import { isLetters, lettersThread, unread, whoseThread } from "./threads";

type Correspondent = { seat: string; name: string };

export function Letters() {
  const client = useClient();
  const { records, me } = client;
  const [open, setOpen] = useStored<Correspondent | undefined>("letters with", undefined);
  const letters = records.all("message").filter(({ thread }) => isLetters(thread));
  const latest = [...new Map(letters.map((each) => [each.thread, each])).values()];
  const waiting = unread(client);
  return (
    <>
      {me.status === "playing" && (
        <Opener title={tr("Write a letter")}>
          {(close) => (
            <PersonPicker
              label={tr("To whom?")}
              except={[me.id]}
              onPick={(member) => {
                close();
                setOpen({ seat: member.seat, name: knownAs(member) });
              }}
            />
          )}
        </Opener>
      )}
      {!latest.length && <p class="empty">{tr("No letters yet.")}</p>}
      <ul class="list">
        {latest
          .sort((a, b) => b.at - a.at)
          .map(({ thread, seat, by, to }) => {
            const name = seat === me.id ? to : by;
            const count = waiting.filter((each) => each.thread === thread).length;
            const other = { seat: whoseThread(thread, me.id).to ?? "", name };
            return (
              <ListItem key={thread} title={<bdi>{name}</bdi>}>
                {count > 0 && <span class="badge">{count}</span>}
                <Button class="small" about={name} onClick={() => setOpen(other)}>
                  {trc("verb", "Open")}
                </Button>
              </ListItem>
            );
          })}
      </ul>
      {open && (
        <Dialog title={open.name} onClose={() => setOpen(undefined)}>
          <LetterThread to={open.seat} />
        </Dialog>
      )}
    </>
  );
}

export function LetterThread({ to }: { to: string }) {
  const thread = lettersThread(useClient().seat, to);
  return <Thread thread={thread} readers={tr("Your letter. The GMs can read it too")} />;
}
