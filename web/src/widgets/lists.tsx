import { type ComponentChildren, type ComponentProps, toChildArray } from "preact";
import { Section } from "./Card";

type SectionProps = ComponentProps<typeof Section>;

/** A section, or nothing while it has no items. */
export function SectionIfAny(props: SectionProps) {
  return toChildArray(props.children).length ? <Section {...props} /> : null;
}

/** A titled list, or nothing while it has no items. */
export function ListSection({ children, ...section }: SectionProps) {
  const list = toChildArray(children).length > 0 && <ul class="list">{children}</ul>;
  return <SectionIfAny {...section}>{list}</SectionIfAny>;
}

interface ItemProps {
  /** What goes at the start of the row, such as a clock. */
  lead?: ComponentChildren;
  title: ComponentChildren;
  /** On the title's line, such as a chip. */
  beside?: ComponentChildren;
  /** Small print under the title. */
  note?: ComponentChildren;
  /** What goes at the end of the row, such as its buttons. */
  children?: ComponentChildren;
}

export function ListItem({ lead, title, beside, note, children }: ItemProps) {
  return (
    <li>
      {lead}
      <span class="grow">
        {title}
        {beside && [" ", beside]}
        {note && <small>{note}</small>}
      </span>
      {children}
    </li>
  );
}

/** Those that `leads` picks, and then the rest, each in the order that they had. */
export function puttingFirst<T>(some: T[], leads: (each: T) => boolean): T[] {
  return [...some.filter(leads), ...some.filter((each) => !leads(each))];
}
