import type { Kinds } from "../../connection/protocol";
import { Card } from "../../widgets/Card";
import { Chips } from "../../widgets/Chips";

export function DiscoveryCard({ found }: { found: Kinds["discovery"] }) {
  return (
    <Card kicker={`Found by ${found.by}`} title={found.name}>
      <Contents text={found.text} results={found.results} />
    </Card>
  );
}

export function Contents({ text, results }: { text: string; results: string[] }) {
  return (
    <>
      {text && (
        <p class="prose" dir="auto">
          {text}
        </p>
      )}
      {results.length > 0 && (
        <span class="chips">
          <Chips words={results} tone="lamp" />
        </span>
      )}
    </>
  );
}
