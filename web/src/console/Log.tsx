import { useState } from "preact/hooks";
import { useLink } from "../connection/hooks";
import type { Told } from "../connection/replies";
import { Button, Do } from "../widgets/Do";
import { Sheet } from "../widgets/Sheet";
import { Story } from "../widgets/Story";

interface Chain {
  told: Told;
  later: string[];
}

export function Log() {
  const link = useLink();
  const [chain, setChain] = useState<Chain | null>(null);
  const close = () => setChain(null);

  const undo = async (told: Told) => {
    const reply = await link.send({ type: "entry.undo", entry: told.id });
    if (!reply.ok && reply.error.code === "depended_on") {
      link.dismissRefusal();
      setChain({ told, later: reply.error.details ?? [] });
    }
  };

  const beside = (told: Told) =>
    !told.final &&
    !told.undone && (
      <Button
        class="plain small"
        label={`Undo: ${told.lines[0]}`}
        off={link.outbox.holds({ type: "entry.undo", entry: told.id })}
        onClick={() => undo(told)}
      >
        Undo
      </Button>
    );

  return (
    <>
      <a
        class="button plain small"
        href={`${location.pathname}/debrief`}
        target="_blank"
        rel="noreferrer"
      >
        The debrief so far
      </a>
      <Story beside={beside} />
      {chain && (
        <Sheet title="Later moves depend on this" onClose={close}>
          <p>{chain.told.lines[0]}</p>
          <p class="muted">
            To undo it, these must be undone too. Or close this, and correct the numbers by hand.
          </p>
          <ul class="list">
            {chain.later.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
          <Do
            class="primary"
            command={{ type: "entry.undo", entry: chain.told.id, chain: true }}
            onDone={close}
          >
            Undo all {chain.later.length + 1}
          </Do>
        </Sheet>
      )}
    </>
  );
}
