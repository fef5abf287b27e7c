/** A small count, as marks to be seen at a glance. */
export function Pips(props: { filled: number; of: number; label: string; class?: string }) {
  return (
    <span class={`pips ${props.class ?? ""}`} role="img" aria-label={props.label}>
      {Array.from({ length: props.of }, (_, index) => (
        <i key={index} class={index < props.filled ? "filled" : ""} />
      ))}
    </span>
  );
}
