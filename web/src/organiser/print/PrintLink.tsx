import type { ComponentChildren } from "preact";
import { Opener } from "../../widgets/Sheet";
import { Warnings } from "../Warnings";

interface PrintProps {
  href: string;
  warnings: string[];
  primary?: boolean;
  children: ComponentChildren;
}

/** Paper with an address that cannot work is a wasted evening, so it takes a second tap. */
export function PrintLink({ href, warnings, primary, children }: PrintProps) {
  const look = primary ? "primary" : "";
  const link = (words: ComponentChildren, style: string, onClick?: () => void) => (
    <a class={`button ${style}`} href={href} target="_blank" rel="noreferrer" onClick={onClick}>
      {words}
    </a>
  );
  if (!warnings.length) return link(children, look);
  return (
    <Opener class={look} title="These may not work" button={children}>
      {(close) => (
        <>
          <Warnings of={warnings} />
          {link("Print anyway", "", () => setTimeout(close))}
        </>
      )}
    </Opener>
  );
}
