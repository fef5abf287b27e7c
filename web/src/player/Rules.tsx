import { useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";

export function Rules() {
  const topics = useLink().records.one("primer")?.topics ?? [];
  return (
    <>
      {topics.map(({ title, text }) => (
        <Card key={title} title={title}>
          <p>{text}</p>
        </Card>
      ))}
    </>
  );
}
