/** The seven steps. Each choice is sent as it is made, so every phone shows the same crew. */

import type { ComponentType } from "preact";
import { useClient } from "../../../connection";
import { tr, trn } from "../../../i18n";
import { byName, ListItem, puttingFirst, StoredOpener } from "../../../widgets";
import { Choice, Picks } from "../../../widgets/fields";
import { fieldsOf } from "../../../widgets/forms";
import { LoreMenu, MemberMenu } from "../fields";
import type { Option } from "../protocol";
import { type Crew, type Fields, playersOf, type Sheet, useLore } from "../terms";
import { CrewTextField, draftKey } from "./CrewTextField";
import { GearForm, GearList } from "./GearForm";
import { MemberForm } from "./MemberForm";
import { MemberRow, StarGrid } from "./Members";

type Props = { sheet: Sheet };

export const STEPS: [name: string, ComponentType<Props>][] = [
  [tr("What you are best at"), TypeStep],
  [tr("Your stars"), StarsStep],
  [tr("Members"), MembersStep],
  [tr("Gear"), GearStep],
  [tr("A friend and an enemy"), ContactsStep],
  [tr("Headquarters"), HeadquartersStep],
  [tr("Details"), DetailsStep],
];

function useChoose({ id }: Sheet) {
  const { send } = useClient();
  return (fields: Fields<"crew.choose">, replacedDraft?: string) =>
    send({ type: "crew.choose", faction: id, ...fields }, replacedDraft);
}

function TypeStep({ sheet }: Props) {
  const show = ({ name, text, hint }: Option) => (
    <>
      <strong>{name}</strong>
      <small>
        {text} {tr("Stars in {actions}.", { actions: hint })}
      </small>
    </>
  );
  const choose = useChoose(sheet);
  return (
    <>
      <Choice
        class="long"
        label={tr("Each type adds a star to two actions")}
        options={useLore().all<NonNullable<Crew["type"]>>("types")}
        show={show}
        value={sheet.crew.type}
        onChange={(crew_type) => choose({ crew_type })}
      />
      {sheet.crew.has_a_patron && (
        <CrewTextField
          sheet={sheet}
          field="patron"
          label={tr("Your patron: an elemental, a dragon, or stranger")}
        />
      )}
    </>
  );
}

function StarsStep({ sheet }: Props) {
  return (
    <>
      <p class="muted">
        {tr(
          "There is nothing to choose here. Every action starts with one star, your type adds two more, and each star is a die.",
        )}
      </p>
      <StarGrid sheet={sheet} />
      <dl class="stakes">
        {useLore()
          .all("actions")
          .map(({ id, name, text }) => [<dt key={id}>{name}</dt>, <dd key={text}>{text}</dd>])}
      </dl>
    </>
  );
}

function MembersStep({ sheet }: Props) {
  const { records, seat } = useClient();
  const choose = useChoose(sheet);
  const { size, share } = sheet.overview;
  const seats = playersOf(records, sheet.id).sort(byName);
  const present = seats.filter(({ id }) => !sheet.crew.sitting_out.includes(id));
  const players = puttingFirst(present, ({ id }) => id === seat);
  const unplayed = sheet.members.filter((member) => !players.some(({ id }) => id === member.seat));
  const rows = (members: Sheet["members"]) => (
    <ul class="list">
      {members.map((member) => (
        <MemberRow key={member.id} sheet={sheet} member={member} />
      ))}
    </ul>
  );
  const add = (words: string, player?: string) => (
    <StoredOpener
      name={`add for ${player}`}
      class={player === seat ? "primary" : ""}
      title={tr("A new member")}
      button={words}
    >
      <MemberForm sheet={sheet} seat={player} />
    </StoredOpener>
  );
  return (
    <>
      {seats.length > 1 && (
        <Picks
          class="names"
          label={tr("Who is at the table? Tap anyone who is not")}
          options={seats}
          value={players.map(({ id }) => id)}
          onChange={(here) =>
            choose({ sitting_out: seats.flatMap(({ id }) => (here.includes(id) ? [] : id)) })
          }
        />
      )}
      <p class="muted">
        {trn(
          "{size} members for {count} player: {share} each.",
          "{size} members for {count} players: {share} each.",
          Math.max(1, players.length),
          { size, share },
        )}
      </p>
      {players.map(({ id, name }) => {
        const theirs = sheet.members.filter((member) => member.seat === id);
        return (
          <div key={id} class="stack tight">
            <h3 class="small muted">{id === seat ? tr("Yours") : name}</h3>
            {rows(theirs)}
            {theirs.length < share &&
              sheet.members.length < size &&
              add(
                id === seat ? tr("Add your member") : tr("Add one for {player}", { player: name }),
                id,
              )}
          </div>
        );
      })}
      {unplayed.length > 0 && <h3 class="small muted">{tr("With no player yet")}</h3>}
      {rows(unplayed)}
      {!players.length && sheet.members.length < size && add(tr("Add a member"))}
    </>
  );
}

function GearStep({ sheet }: Props) {
  const { most } = useLore();
  return (
    <>
      <p class="muted">
        {tr(
          "Two items, magical or just very handy. Each adds a die to one action whenever its carrier is involved.",
        )}
      </p>
      <GearList sheet={sheet} />
      {!sheet.members.length ? (
        <p class="empty">{tr("Gear needs a carrier, so add a member first.")}</p>
      ) : (
        sheet.gear.filter(({ found }) => !found).length < most.starting_gear && (
          <StoredOpener name="new gear" class="primary" title={tr("Add an item")}>
            <GearForm sheet={sheet} />
          </StoredOpener>
        )
      )}
    </>
  );
}

export function ContactsStep({ sheet }: Props) {
  const choose = useChoose(sheet);
  const contacts = useLore().all("contacts");
  const { friend, enemy } = sheet.crew;
  const field = fieldsOf({ friend, enemy }, choose);
  return (
    <>
      <LoreMenu label={tr("Your friend")} list="contacts" {...field("friend")} />
      <LoreMenu label={tr("Your enemy")} list="contacts" {...field("enemy")} />
      <details>
        <summary>{tr("Who they all are")}</summary>
        <ul class="list">
          {contacts.map(({ id, name, text }) => (
            <ListItem key={id} title={name} note={text} />
          ))}
        </ul>
      </details>
    </>
  );
}

export function HeadquartersStep({ sheet }: Props) {
  const lore = useLore();
  const choose = useChoose(sheet);
  const { headquarters, features, ready } = sheet.crew;
  const places = lore.all("headquarters");
  const isOwn = headquarters && !lore.find("headquarters", headquarters);
  return (
    <>
      <Picks
        class="long"
        label={
          ready
            ? tr("It is Defensible: +1 die in a fight there. It also has")
            : tr("It is Defensible: +1 die in a fight there. Choose two more")
        }
        options={lore.all<Crew["features"][number]>("features")}
        show={({ name, text }) => (
          <>
            {name} <small>{text}</small>
          </>
        )}
        value={features}
        onChange={(to) => choose({ features: to })}
      />
      <Choice
        class="long"
        label={tr("Where is it?")}
        options={isOwn ? [...places, { id: headquarters, name: headquarters }] : places}
        value={headquarters}
        onChange={(to) => choose({ headquarters: to }, draftKey(sheet, "headquarters"))}
      />
      <CrewTextField
        blank
        sheet={sheet}
        field="headquarters"
        label={tr("Or somewhere of your own")}
      />
    </>
  );
}

function DetailsStep({ sheet }: Props) {
  const { send } = useClient();
  return (
    <>
      <p class="muted">
        {tr(
          "Each member must trust one other. A reputation, a pastime and a motive are up to you.",
        )}
      </p>
      {sheet.members.map((member) => (
        <div key={member.id} class="trust">
          <MemberMenu
            label={tr("{member} trusts", { member: member.name })}
            among={sheet.members.filter(({ id }) => id !== member.id)}
            value={member.trusts}
            onChange={(trusts) => send({ type: "member.edit", member: member.id, trusts })}
          />
          <StoredOpener name={`member ${member.id}`} title={member.name} verb={tr("More…")}>
            <MemberForm sheet={sheet} member={member} />
          </StoredOpener>
        </div>
      ))}
      <CrewTextField sheet={sheet} field="name" label={tr("The crew’s name")} />
    </>
  );
}
