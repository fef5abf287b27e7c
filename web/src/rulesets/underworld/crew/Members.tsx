import type { ComponentChildren } from "preact";
import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { dotted, StoredOpener } from "../../../widgets";
import { Condition, Stars } from "../marks";
import { type CrewAction, coinCount, type Member, type Sheet, useLore } from "../terms";
import { MemberForm } from "./MemberForm";

const MOTIVES: Record<NonNullable<Member["motive"]>, string> = {
  fame: tr("In it for fame"),
  protection: tr("In it for protection"),
  power: tr("In it for power"),
  revenge: tr("In it for revenge"),
  wealth: tr("In it for wealth"),
};

interface RowProps {
  sheet: Sheet;
  member: Member;
  /** More for a GM to do. */
  children?: ComponentChildren;
}

export function MemberRow({ sheet, member, children }: RowProps) {
  const { records, seat } = useClient();
  const lore = useLore();
  const trusted = sheet.members.find(({ id }) => id === member.trusts);
  const details = [
    lore.name("reputations", member.reputation),
    member.motive && MOTIVES[member.motive],
    lore.name("pastimes", member.pastime),
    trusted ? tr("Trusts {member}", { member: trusted.name }) : tr("Has nobody left to trust"),
  ];
  const player = member.seat === seat ? tr("Yours") : records.nameOf("seat", member.seat);
  return (
    <li class="member">
      <span class="grow">
        <strong dir="auto">{member.name}</strong>{" "}
        <span class="muted">
          {lore.name("species", member.species)}, {lore.name("roles", member.role)}
        </span>
        {sheet.crew.ready && <small>{dotted(player, ...details)}</small>}
        <Condition explained of={member} />
      </span>
      {children}
      <StoredOpener
        name={`member ${member.id}`}
        class="plain small"
        title={member.name}
        verb={tr("Change")}
      >
        <MemberForm sheet={sheet} member={member} />
      </StoredOpener>
    </li>
  );
}

export function Hire({ sheet, primary }: { sheet: Sheet; primary?: boolean }) {
  const cost = sheet.overview.hire;
  return cost === null ? null : (
    <StoredOpener
      name={`hire ${sheet.id} ${primary}`}
      class={primary ? "primary" : ""}
      title={tr("A new member")}
      button={
        cost
          ? tr("Hire another, for {price}", { price: coinCount(cost) })
          : tr("Find a replacement")
      }
    >
      <MemberForm sheet={sheet} />
    </StoredOpener>
  );
}

export function StarGrid({ sheet }: { sheet: Sheet }) {
  const actions = useLore().all<CrewAction>("actions");
  const { lacking = [], lacking_with_bonus = [] } = sheet.members.length ? sheet.overview : {};
  return (
    <>
      <ul class="nine" aria-label={tr("Stars")}>
        {actions.flatMap(({ id, name, hint }, index) => [
          hint !== actions[index - 1]?.hint && (
            <li key={hint} class="muted small">
              {hint}
            </li>
          ),
          <li key={id}>
            {name} <Stars count={sheet.crew.stars[id]} />
            {lacking.includes(id) && <small>{tr("−1: no specialist")}</small>}
            {lacking_with_bonus.includes(id) && <small>{tr("no specialist")}</small>}
          </li>,
        ])}
      </ul>
      {lacking_with_bonus.length > 0 && (
        <p class="muted small">
          {tr("With no specialist an action loses a die, but never its last.")}
        </p>
      )}
    </>
  );
}
