import { useState } from "preact/hooks";
import { type StoryEntry, useClient } from "../connection";
import { tr } from "../i18n";
import { Button, CommandButton, Dialog, LinkButton, Story } from "../widgets";

interface Chain {
  entry: StoryEntry;
  later: string[];
}

export function Log() {
  const client = useClient();
  const [chain, setChain] = useState<Chain | null>(null);
  const close = () => setChain(null);

  const undo = async (entry: StoryEntry) => {
    const reply = await client.send({ type: "entry.undo", entry: entry.id });
    if (!reply.ok && reply.error.code === "depended_on") {
      client.dismissRefusal();
      setChain({ entry, later: reply.error.details ?? [] });
    }
  };

  const beside = (entry: StoryEntry) =>
    !entry.final &&
    !entry.undone && (
      <Button
        class="plain small"
        about={entry.lines[0]}
        off={client.outbox.holds({ type: "entry.undo", entry: entry.id })}
        onClick={() => undo(entry)}
      >
        {tr("Undo")}
      </Button>
    );

  return (
    <>
      <LinkButton class="plain small" href={`${location.pathname}/debrief`}>
        {tr("The debrief so far")}
      </LinkButton>
      <Story beside={beside} />
      {chain && (
        <Dialog title={tr("Later moves depend on this")} onClose={close}>
          <p>{chain.entry.lines[0]}</p>
          <p class="muted">
            {tr(
              "To undo it, these must be undone too. Or close this, and correct the numbers by hand.",
            )}
          </p>
          <ul class="list">
            {chain.later.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
          <CommandButton
            closes
            class="primary"
            command={{ type: "entry.undo", entry: chain.entry.id, chain: true }}
          >
            {tr("Undo all {count}", { count: chain.later.length + 1 })}
          </CommandButton>
        </Dialog>
      )}
    </>
  );
}
