export function Chips({ words, tone = "" }: { words: string[]; tone?: string }) {
  return words.map((each, index) => (
    <span key={index} class={`chip ${tone}`}>
      {each}
    </span>
  ));
}

export function ChipRow(props: { words: string[]; tone?: string }) {
  return props.words.length ? (
    <span class="chips">
      <Chips {...props} />
    </span>
  ) : null;
}
