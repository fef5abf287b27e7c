import { useState } from "preact/hooks";
import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Dialog, IconButton, Opener } from "../../widgets";
import { Goal } from "../factions/Brief";
import { LetterThread } from "../messages/Letters";
import { CastList, CastSearch, knownAs, Person } from "./CastSearch";
import type { CastMember } from "./protocol";

/** Who is who. */
export function CastPage() {
  const { records, me } = useClient();
  const [writingTo, setWritingTo] = useState<CastMember>();
  const goal = records.get("part", me.id)?.goal;
  const canWrite = records.one("cast_list")?.letters && me.status === "playing";
  const row = (member: CastMember) => (
    <>
      <Person member={member} />
      {member.seat === me.id ? (
        <span class="chip lamp">{tr("You")}</span>
      ) : (
        canWrite && (
          <IconButton
            icon="note"
            label={tr("Write to {name}", { name: knownAs(member) })}
            onClick={() => setWritingTo(member)}
          />
        )
      )}
    </>
  );

  return (
    <>
      {goal && (
        <Opener title={tr("Who is in your goal")} icon="lock" button={tr("Who is in my goal?")}>
          <Goal name={tr("Your own goal")} text={goal} />
          <CastList
            query={{ in_goal: "1" }}
            row={row}
            none={tr("It names nobody who is here in full. Search the cast, or ask a GM.")}
          />
        </Opener>
      )}
      <CastSearch label={tr("Find someone")} row={row} />
      {writingTo && (
        <Dialog title={knownAs(writingTo)} onClose={() => setWritingTo(undefined)}>
          <LetterThread to={writingTo.seat} />
        </Dialog>
      )}
    </>
  );
}
