/** Every group, on the console. */

import { type Kinds, useClient } from "../../connection";
import { ListOpener } from "../../console/ListOpener";
import { tr, trn } from "../../i18n";
import { CommandButton, dotted, ListItem, Opener, Section } from "../../widgets";
import { knownAs } from "../cast/CastSearch";
import { PersonForm } from "../cast/PersonPicker";
import { FactionFlag } from "../factions/FactionFlag";
import { Thread } from "../messages/Thread";
import { groupThread } from "../messages/threads";

export function Groups() {
  const groups = useClient().records.all("player_group");
  const about = ({ members, secret, press }: Kinds["player_group"]) =>
    dotted(
      trn("{count} member", "{count} members", members.length),
      secret && tr("secret"),
      press && tr("the press"),
    );
  return (
    <ul class="list">
      {groups.map((group) => (
        <li key={group.id}>
          <ListOpener wide title={group.name} note={about(group)}>
            <Group group={group} />
          </ListOpener>
        </li>
      ))}
    </ul>
  );
}

function Group({ group }: { group: Kinds["player_group"] }) {
  const { id, name, members } = group;
  const brief = useClient().records.all("group_membership", { group: id })[0]?.brief;
  const add = (
    <Opener class="small" title={tr("Add to {group}", { group: name })} button={tr("Add someone…")}>
      <PersonForm
        label={tr("Who joins?")}
        except={members.map(({ seat }) => seat)}
        command={(seat) => ({ type: "group.add", group: id, seat })}
        submit={(who) => tr("Add {name}", { name: who })}
      />
    </Opener>
  );
  return (
    <>
      {brief && <p class="prose ruled">{brief}</p>}
      <div class="two-columns">
        <Section title={tr("Members")} aside={add}>
          {!members.length && <p class="empty">{tr("Nobody.")}</p>}
          <ul class="list">
            {members.map((member) => (
              <ListItem
                key={member.seat}
                title={<bdi>{knownAs(member)}</bdi>}
                note={<FactionFlag id={member.faction} />}
              >
                <CommandButton
                  class="plain small"
                  about={knownAs(member)}
                  command={{ type: "group.remove", group: id, seat: member.seat }}
                >
                  {tr("Remove")}
                </CommandButton>
              </ListItem>
            ))}
          </ul>
        </Section>
        <Section title={tr("Its notes")}>
          {group.members_known ? (
            <Thread thread={groupThread(id)} readers={tr("To its members. Every GM sees it too")} />
          ) : (
            <p class="muted">
              {tr("Its members do not know each other, so write to each one alone.")}
            </p>
          )}
        </Section>
      </div>
    </>
  );
}
