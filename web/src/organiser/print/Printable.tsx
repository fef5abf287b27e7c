import type { ComponentChildren, ComponentProps } from "preact";
import { rich } from "../../i18n";
import { Card } from "../../widgets";
import { PrintLink } from "./PrintLink";

interface Props extends ComponentProps<typeof PrintLink> {
  title: string;
  sheets: string;
  who: string;
  /** Fields that change what is printed. */
  options?: ComponentChildren;
  /** What is on it. */
  children: ComponentChildren;
}

export function Printable({ title, sheets, who, options, children, ...link }: Props) {
  return (
    <Card kicker={sheets} title={title}>
      <p>{rich("<b>Who gets it:</b> {who}", { who })}</p>
      <p class="muted grow">{children}</p>
      {options}
      <PrintLink {...link} />
    </Card>
  );
}
