import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Card, Opener, Prose, useOpenDialog } from "../../widgets";
import { OwnGroups, SecretGroups } from "../groups/OwnGroups";
import { OwnItems, ShownItems } from "../items/OwnItems";
import { SECRETS, secretsIn, useSecrets } from "./secrets";

/** What is a player's own. The button for secrets looks the same whether or not they have any. */
export function OwnPage() {
  // An alert can ask for the secrets, but a reload does not open them again.
  const [asked, setAsked] = useOpenDialog();
  const state = useState(asked === SECRETS);
  useEffect(() => {
    if (asked === SECRETS) setAsked(undefined);
  });
  const { isUnread } = useSecrets();
  return (
    <>
      <Opener
        state={state}
        title={tr("For your eyes only")}
        icon="lock"
        badge={isUnread && tr("New")}
      >
        <Secrets />
      </Opener>
      <OwnItems />
      <OwnGroups />
      <ShownItems />
    </>
  );
}

function Secrets() {
  const { records } = useClient();
  const { markSeen } = useSecrets();
  const ids = secretsIn(records).map(({ id }) => id);
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each new secret
  useEffect(markSeen, [ids.join()]);
  return (
    <>
      {!ids.length && (
        <p class="empty">{tr("Nothing so far. Whatever you learn in secret comes here.")}</p>
      )}
      {records
        .all("part_reveal")
        .reverse()
        .map(({ id, round, text }) => (
          <Card
            key={id}
            kicker={round ? tr("You learnt in round {round}", { round }) : tr("You know")}
          >
            <Prose text={text} />
          </Card>
        ))}
      <SecretGroups />
    </>
  );
}
