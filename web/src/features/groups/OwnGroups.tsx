/** A player's groups, on their phone. */

import { type Kinds, useClient } from "../../connection";
import { tr, trc, trn } from "../../i18n";
import { Card, ListItem, ListSection, Opener } from "../../widgets";
import { knownAs } from "../cast/CastSearch";
import { FactionFlag } from "../factions/FactionFlag";
import { Thread } from "../messages/Thread";
import { groupThread, unread } from "../messages/threads";

type Props = { membership: Kinds["group_membership"] };

export function OwnGroups() {
  const open = useClient().records.all("group_membership", { secret: false });
  return (
    <ListSection title={tr("Your groups")}>
      {open.map((membership) => (
        <ListItem key={membership.id} title={<strong>{membership.name}</strong>}>
          <Unread group={membership.group} />
          <Opener class="small" verb={trc("verb", "Open")} title={membership.name}>
            <Brief membership={membership} />
            <GroupThread group={membership.group} />
          </Opener>
        </ListItem>
      ))}
    </ListSection>
  );
}

export function SecretGroups() {
  const secret = useClient().records.all("group_membership", { secret: true });
  return secret.map((membership) => (
    <Card key={membership.id} kicker={tr("You are secretly in")} title={membership.name}>
      <Brief membership={membership} />
      {membership.thread && (
        <Opener
          title={membership.name}
          button={
            <>
              {tr("Its notes")} <Unread group={membership.group} />
            </>
          }
        >
          <GroupThread group={membership.group} />
        </Opener>
      )}
    </Card>
  ));
}

function Unread({ group }: { group: string }) {
  const waiting = unread(useClient()).filter(({ thread }) => thread === groupThread(group)).length;
  return waiting ? (
    <span class="badge">
      {waiting}
      <span class="unseen"> {tr("unread")}</span>
    </span>
  ) : null;
}

function Brief({ membership }: Props) {
  const members = useClient().records.get("player_group", membership.group)?.members;
  return (
    <>
      {membership.brief && <p class="prose">{membership.brief}</p>}
      {members ? (
        <details>
          <summary>{trn("{count} member", "{count} members", members.length)}</summary>
          <ul class="list">
            {members.map((member) => (
              <ListItem key={member.seat} title={<bdi>{knownAs(member)}</bdi>}>
                <FactionFlag id={member.faction} />
              </ListItem>
            ))}
          </ul>
        </details>
      ) : (
        <p class="muted">{tr("You do not know who else is in it.")}</p>
      )}
    </>
  );
}

function GroupThread({ group }: { group: string }) {
  return <Thread thread={groupThread(group)} readers={tr("To its members. The GMs see it too")} />;
}
