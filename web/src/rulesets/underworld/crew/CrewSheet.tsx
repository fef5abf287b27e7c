import type { ComponentChildren } from "preact";
import { SheetLinks } from "../../../features/characters/SheetLinks";
import { counted, ListItem, ListSection, Opener, Section } from "../../../widgets";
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
    fact(`${side}: ${lore.name("contacts", id)}`, lore.find("contacts", id)?.text);
  return (
    <>
      <Section title={lore.name("types", crew.type)} aside={<RepTrack of={renown} />}>
        <StarGrid sheet={sheet} />
        <p class="muted small">
          {counted(renown?.jobs ?? 0, "job")} done.
          {!!renown?.traded && ` Every job pays ${renown.traded} more Coin.`}
        </p>
      </Section>
      <Section title="Members">
        <ul class="list">
          {sheet.members.map((member) => (
            <MemberRow key={member.id} sheet={sheet} member={member}>
              {beside?.(member)}
            </MemberRow>
          ))}
        </ul>
        {fallen.length > 0 && (
          <p class="muted small">Fallen: {fallen.map(({ name }) => name).join(", ")}.</p>
        )}
        <Hire sheet={sheet} />
      </Section>
      <Section title="Gear">
        <GearList sheet={sheet} />
      </Section>
      <Section title="Headquarters">
        <p>{crew.headquarters}</p>
        <ul class="list">
          {fact("Defensible", "+1 die in a fight there.")}
          {crew.features.map((id) =>
            fact(lore.name("features", id), lore.find("features", id)?.text),
          )}
        </ul>
      </Section>
      <ListSection title="Friend and enemy">
        {crew.patron && fact("Patron", crew.patron)}
        {contact("Friend", crew.friend)}
        {contact("Enemy", crew.enemy)}
      </ListSection>
      <Upgrades sheet={sheet} />
      <Projects sheet={sheet} />
      <Opener title="Rename the crew">
        <CrewTextField sheet={sheet} field="name" label="The crew’s name" closes />
      </Opener>
      <SheetLinks sheet={sheet.id} />
    </>
  );
}
