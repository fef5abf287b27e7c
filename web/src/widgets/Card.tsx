import type { ComponentChildren } from "preact";
import { tr } from "../i18n";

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
      {title && <Title text={title} />}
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

const LONGEST_HEADING = 110;

/** A player may write an essay, and it must not push the stakes off the screen. */
function Title({ text }: { text: string }) {
  if (text.length <= LONGEST_HEADING) return <h3 dir="auto">{text}</h3>;
  return (
    <>
      <h3 dir="auto">{[...text].slice(0, LONGEST_HEADING - 30).join("")}…</h3>
      <details>
        <summary>{tr("Read it all")}</summary>
        <Prose text={text} />
      </details>
    </>
  );
}

/** Text that a person wrote, with its line breaks and in its own direction. */
export function Prose({ text }: { text: string }) {
  return (
    <p class="prose" dir="auto">
      {text}
    </p>
  );
}

export function ErrorNote({ text }: { text: string }) {
  return text ? (
    <p class="danger" role="alert">
      {text}
    </p>
  ) : null;
}
