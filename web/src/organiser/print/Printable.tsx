import type { ComponentChildren } from "preact";
import { rich } from "../../i18n";
import { Card } from "../../widgets";

interface Props {
  title: string;
  sheets: string;
  who: string;
  children: ComponentChildren;
}

export function Printable({ title, sheets, who, children }: Props) {
  return (
    <Card kicker={sheets} title={title}>
      <p>{rich("<b>Who gets it:</b> {who}", { who })}</p>
      <div class="stack grow printable">{children}</div>
    </Card>
  );
}
