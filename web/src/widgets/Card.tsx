import type { ComponentChildren } from "preact";

interface Props {
  /** A few words above the title that say what kind of thing this is. */
  kicker?: ComponentChildren;
  aside?: ComponentChildren;
  title?: string;
  tone?: "calling" | "danger" | "good" | "quiet";
  children?: ComponentChildren;
}

export function Card({ kicker, aside, title, tone, children }: Props) {
  return (
    <article class={`card ${tone ?? ""}`}>
      {(kicker || aside) && (
        <div class="card-head">
          <span class="kicker">{kicker}</span>
          {aside}
        </div>
      )}
      {title && <h3 dir="auto">{title}</h3>}
      {children}
    </article>
  );
}

export function Section(props: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="stack">
      <div class="section-head">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  );
}
