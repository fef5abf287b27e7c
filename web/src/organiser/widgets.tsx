/** Small pieces that several of the organiser's pages share. */

import { type ComponentChildren, h } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../widgets";

/** A part of a page, under a large heading. */
export function PageSection({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Warnings({ of }: { of: (string | false | null | undefined)[] }) {
  const warnings = of.filter(Boolean);
  return warnings.length ? (
    <div class="warning" role="alert">
      <Icon name="warning" />
      <div class="stack tight">
        {warnings.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
    </div>
  ) : null;
}

/** A QR code that the server draws, at `path` under the API. */
export function QrCode({ path, alt }: { path: string; alt: string }) {
  return <img class="qr" src={`/api/v1${path}`} alt={alt} />;
}

/** A crew's people, folded to one line, or 150 seats would bury the rest of the page. */
export function CrewDetails(props: {
  name: string;
  note: string;
  open?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details class="crew-seats" open={props.open}>
      <summary>
        <bdi>{props.name}</bdi> <small>{props.note}</small>
      </summary>
      {props.children}
    </details>
  );
}

export function useTitle(title = "Roundkeeper"): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

/** An empty link, for `rich` to put a message's words in. */
export function linkTo(href: string) {
  return h("a", { href });
}
