import { useState } from "preact/hooks";
import { useClient } from "../connection/hooks";
import type { StoryEntry } from "../connection/replies";
import { Button, CommandButton } from "../widgets/buttons";
import { Dialog } from "../widgets/Dialog";
import { Story } from "../widgets/Story";

interface Chain {
  told: StoryEntry;
  later: string[];
}

export function Log() {
  const client = useClient();
  const [chain, setChain] = useState<Chain | null>(null);
  const close = () => setChain(null);

  const undo = async (told: StoryEntry) => {
    const reply = await client.send({ type: "entry.undo", entry: told.id });
    if (!reply.ok && reply.error.code === "depended_on") {
      client.dismissRefusal();
      setChain({ told, later: reply.error.details ?? [] });
    }
  };

  const beside = (told: StoryEntry) =>
    !told.final &&
    !told.undone && (
      <Button
        class="plain small"
        label={`Undo: ${told.lines[0]}`}
        off={client.outbox.holds({ type: "entry.undo", entry: told.id })}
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
        <Dialog title="Later moves depend on this" onClose={close}>
          <p>{chain.told.lines[0]}</p>
          <p class="muted">
            To undo it, these must be undone too. Or close this, and correct the numbers by hand.
          </p>
          <ul class="list">
            {chain.later.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
          <CommandButton
            class="primary"
            command={{ type: "entry.undo", entry: chain.told.id, chain: true }}
            onDone={close}
          >
            Undo all {chain.later.length + 1}
          </CommandButton>
        </Dialog>
      )}
    </>
  );
}
