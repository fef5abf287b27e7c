import { useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";

export function EndingCard() {
  const ending = useLink().records.one("ending");
  return ending ? (
    <Card tone="calling" kicker="The end" title={ending.title}>
      <p class="prose">{ending.text}</p>
      {ending.epilogue.map((line) => (
        <p key={line} class="muted">
          {line}
        </p>
      ))}
    </Card>
  ) : null;
}
