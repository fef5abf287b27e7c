import type { ComponentChildren } from "preact";
import { SheetLinks } from "../../../features/characters/SheetLinks";
import { tr, trn } from "../../../i18n";
import { ListItem, ListSection, labelled, Opener, Section } from "../../../widgets";
import { RepTrack } from "../marks";
import { Projects, Upgrades } from "../moves/Progress";
import { type Member, type Sheet, useLore } from "../terms";
import { CrewTextField } from "./CrewTextField";
import { GearList } from "./GearForm";
import { Hire, MemberRow, StarGrid } from "./Members";

interface Props {
  sheet: Sheet;
  /** A GM's buttons for a member. */
  beside?: (member: Member) => ComponentChildren;
}

export function CrewSheet({ sheet, beside }: Props) {
  const lore = useLore();
  const { crew, renown, fallen } = sheet;
  const fact = (name: string, text: string | undefined) => (
    <ListItem key={name} title={name} note={text} />
  );
  const contact = (side: string, id: string | null) =>
    fact(labelled(side, lore.name("contacts", id)), lore.find("contacts", id)?.text);
  return (
    <>
      <Section title={lore.name("types", crew.type)} aside={<RepTrack of={renown} />}>
        <StarGrid sheet={sheet} />
        <p class="muted small">
          {trn("{count} job done.", "{count} jobs done.", renown?.jobs ?? 0)}{" "}
          {!!renown?.traded &&
            trn(
              "Every job pays {count} more Coin.",
              "Every job pays {count} more Coin.",
              renown.traded,
            )}
        </p>
      </Section>
      <Section title={tr("Members")}>
        <ul class="list">
          {sheet.members.map((member) => (
            <MemberRow key={member.id} sheet={sheet} member={member}>
              {beside?.(member)}
            </MemberRow>
          ))}
        </ul>
        {fallen.length > 0 && (
          <p class="muted small">
            {tr("Fallen: {members}.", { members: fallen.map(({ name }) => name).join(", ") })}
          </p>
        )}
        <Hire sheet={sheet} />
      </Section>
      <Section title={tr("Gear")}>
        <GearList sheet={sheet} />
      </Section>
      <Section title={tr("Headquarters")}>
        <p>{crew.headquarters}</p>
        <ul class="list">
          {fact(tr("Defensible"), tr("+1 die in a fight there."))}
          {crew.features.map((id) =>
            fact(lore.name("features", id), lore.find("features", id)?.text),
          )}
        </ul>
      </Section>
      <ListSection title={tr("Friend and enemy")}>
        {crew.patron && fact(tr("Patron"), crew.patron)}
        {contact(tr("Friend"), crew.friend)}
        {contact(tr("Enemy"), crew.enemy)}
      </ListSection>
      <Upgrades sheet={sheet} />
      <Projects sheet={sheet} />
      <Opener title={tr("Rename the crew")}>
        <CrewTextField sheet={sheet} field="name" label={tr("The crew’s name")} closes />
      </Opener>
      <SheetLinks sheet={sheet.id} />
    </>
  );
}
