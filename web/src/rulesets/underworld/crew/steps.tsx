/** The seven steps. Each choice is sent as it is made, so every phone shows the same crew. */

import type { ComponentType } from "preact";
import { useClient } from "../../../connection";
import { byName, counted, ListItem, StoredOpener } from "../../../widgets";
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
  ["What you are best at", TypeStep],
  ["Your stars", StarsStep],
  ["Members", MembersStep],
  ["Gear", GearStep],
  ["A friend and an enemy", ContactsStep],
  ["Headquarters", HeadquartersStep],
  ["Details", DetailsStep],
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
      <small>{`${text} Stars in ${hint}.`}</small>
    </>
  );
  const choose = useChoose(sheet);
  return (
    <>
      <Choice
        class="long"
        label="Each type adds a star to two actions"
        options={useLore().all<NonNullable<Crew["type"]>>("types")}
        show={show}
        value={sheet.crew.type}
        onChange={(crew_type) => choose({ crew_type })}
      />
      {sheet.crew.type === "allies" && (
        <CrewTextField
          sheet={sheet}
          field="patron"
          label="Your patron: an elemental, a dragon, or stranger"
        />
      )}
    </>
  );
}

function StarsStep({ sheet }: Props) {
  return (
    <>
      <p class="muted">
        There is nothing to choose here. Every action starts with one star, your type adds two more,
        and each star is a die.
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
  const players = seats.filter(({ id }) => !sheet.crew.sitting_out.includes(id));
  players.sort((a, b) => Number(b.id === seat) - Number(a.id === seat));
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
      title="A new member"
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
          label="Who is at the table? Tap anyone who is not"
          options={seats}
          value={players.map(({ id }) => id)}
          onChange={(here) =>
            choose({ sitting_out: seats.flatMap(({ id }) => (here.includes(id) ? [] : id)) })
          }
        />
      )}
      <p class="muted">
        {size} members for {counted(Math.max(1, players.length), "player")}: {share} each.
      </p>
      {players.map(({ id, name }) => {
        const theirs = sheet.members.filter((member) => member.seat === id);
        return (
          <div key={id} class="stack tight">
            <h3 class="small muted">{id === seat ? "Yours" : name}</h3>
            {rows(theirs)}
            {theirs.length < share &&
              sheet.members.length < size &&
              add(id === seat ? "Add your member" : `Add one for ${name}`, id)}
          </div>
        );
      })}
      {unplayed.length > 0 && <h3 class="small muted">With no player yet</h3>}
      {rows(unplayed)}
      {!players.length && sheet.members.length < size && add("Add a member")}
    </>
  );
}

function GearStep({ sheet }: Props) {
  return (
    <>
      <p class="muted">
        Two items, magical or just very handy. Each adds a die to one action whenever its carrier is
        involved.
      </p>
      <GearList sheet={sheet} />
      {!sheet.members.length ? (
        <p class="empty">Gear needs a carrier, so add a member first.</p>
      ) : (
        sheet.gear.filter(({ found }) => !found).length < 2 && (
          <StoredOpener name="new gear" class="primary" title="Add an item">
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
      <LoreMenu label="Your friend" list="contacts" {...field("friend")} />
      <LoreMenu label="Your enemy" list="contacts" {...field("enemy")} />
      <details>
        <summary>Who they all are</summary>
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
  const places = lore.ids("headquarters");
  return (
    <>
      <Picks
        class="long"
        label={`It is Defensible: +1 die in a fight there. ${ready ? "It also has" : "Choose two more"}`}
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
        label="Where is it?"
        options={
          headquarters && !places.includes(headquarters) ? [...places, headquarters] : places
        }
        value={headquarters}
        onChange={(to) => choose({ headquarters: to }, draftKey(sheet, "headquarters"))}
      />
      <CrewTextField blank sheet={sheet} field="headquarters" label="Or somewhere of your own" />
    </>
  );
}

function DetailsStep({ sheet }: Props) {
  const { send } = useClient();
  return (
    <>
      <p class="muted">
        Each member must trust one other. A reputation, a pastime and a motive are up to you.
      </p>
      {sheet.members.map((member) => (
        <div key={member.id} class="trust">
          <MemberMenu
            label={`${member.name} trusts`}
            among={sheet.members.filter(({ id }) => id !== member.id)}
            value={member.trusts}
            onChange={(trusts) => send({ type: "member.edit", member: member.id, trusts })}
          />
          <StoredOpener
            name={`member ${member.id}`}
            title={member.name}
            label={`More about ${member.name}`}
            button="More…"
          >
            <MemberForm sheet={sheet} member={member} />
          </StoredOpener>
        </div>
      ))}
      <CrewTextField sheet={sheet} field="name" label="The crew’s name" />
    </>
  );
}
