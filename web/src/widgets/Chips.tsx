export function Chips({ words, tone = "" }: { words: string[]; tone?: string }) {
  return (
    <>
      {words.map((each, index) => (
        <span key={index} class={`chip ${tone}`}>
          {each}
        </span>
      ))}
    </>
  );
}
