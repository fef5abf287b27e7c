import type { ComponentChildren } from "preact";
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
      <p>
        <b>Who gets it:</b> {who}
      </p>
      <div class="stack grow printable">{children}</div>
    </Card>
  );
}
