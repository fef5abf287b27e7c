import { type ComponentChildren, type ComponentProps, toChildArray } from "preact";
import { Section } from "./Card";

/** A titled list, or nothing while it has no items. */
export function ListSection({ children, ...section }: ComponentProps<typeof Section>) {
  return toChildArray(children).length ? (
    <Section {...section}>
      <ul class="list">{children}</ul>
    </Section>
  ) : null;
}

interface ItemProps {
  title: ComponentChildren;
  /** Small print under the title. */
  note?: ComponentChildren;
  /** What goes at the end of the row, such as its buttons. */
  children?: ComponentChildren;
}

export function ListItem({ title, note, children }: ItemProps) {
  return (
    <li>
      <span class="grow">
        {title}
        {note && <small>{note}</small>}
      </span>
      {children}
    </li>
  );
}
