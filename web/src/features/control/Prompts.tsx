import type { ComponentChildren } from "preact";
import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";
import { CommandButton } from "../../widgets/buttons";
import { Card } from "../../widgets/Card";
import { Flag } from "../../widgets/Emblem";
import type { Request, Slot } from "./requests";

type Prompt = Kinds["prompt"];

/** `answers` draws the moves that a GM may want for one. */
export function prompts(records: Records, answers?: (to: Prompt) => ComponentChildren): Request[] {
  return records.all("prompt").map((prompt) => ({
    about: "prompt",
    id: prompt.id,
    faction: prompt.faction,
    at: prompt.at,
    what: "Story",
    text: prompt.title,
    card: (slot) => (
      <RequestCard of={prompt} slot={slot} title={prompt.title}>
        <p class="muted">{prompt.text}</p>
        <div class="row ruling-foot">
          {answers?.(prompt)}
          <CommandButton
            class="primary"
            {...slot.main}
            command={{ type: "prompt.close", prompt: prompt.id }}
          >
            Seen to
          </CommandButton>
        </div>
      </RequestCard>
    ),
  }));
}

interface CardProps {
  of: { faction: string | null };
  slot: Slot;
  kicker?: ComponentChildren;
  title: string;
  children: ComponentChildren;
}

/** A card in the queue, under the flag of the faction that it is about. */
export function RequestCard({ of, slot, kicker, title, children }: CardProps) {
  const head = (
    <>
      <Flag of={useClient().records.get("faction", of.faction)} /> {kicker}
    </>
  );
  return (
    <Card tone={slot.first ? "calling" : undefined} kicker={head} aside={slot.aside} title={title}>
      {children}
    </Card>
  );
}
