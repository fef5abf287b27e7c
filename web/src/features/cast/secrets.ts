import { type Records, useClient, useStored } from "../../connection";
import { useDismissed } from "../../phone/nowSection";
import { groupThread, unread } from "../messages/threads";

/** The name of the dialog that shows them. */
export const SECRETS = "secrets";

function secretGroups(records: Records) {
  return records.all("group_membership", { secret: true });
}

/** A player's reveals, and their places in secret groups. */
export function secretsIn(records: Records) {
  return [...records.all("part_reveal"), ...secretGroups(records)];
}

/** Everyone's start unread, even with none, so that a badge does not pick out a mole. */
export function useSecrets() {
  const client = useClient();
  const [seen, setSeen] = useStored<string[] | null>("secrets seen", null);
  const [dismissed, setDismissed] = useDismissed();
  const ids = secretsIn(client.records).map(({ id }) => id);
  const threads = secretGroups(client.records).map(({ group }) => groupThread(group));
  return {
    isUnread:
      !seen ||
      ids.some((id) => !seen.includes(id)) ||
      unread(client).some(({ thread }) => threads.includes(thread)),
    markSeen() {
      setSeen(ids);
      setDismissed([...new Set([...dismissed, ...ids])]);
    },
  };
}
