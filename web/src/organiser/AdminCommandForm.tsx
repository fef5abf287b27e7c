import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { ask, newId } from "../connection/http";
import type { Command } from "../connection/protocol";
import { Warnings } from "./Warnings";

interface Props {
  /** The route that takes the command. */
  path: string;
  command: Command;
  submit: string;
  look?: string;
  /** Told the id of the record that the command made, if any. */
  onDone: (created: string | null) => void;
  children?: ComponentChildren;
}

/** A command of the organiser's. Sent twice unchanged, it keeps its id and so happens once. */
export function AdminCommandForm({
  path,
  command,
  submit,
  look = "primary",
  onDone,
  children,
}: Props) {
  const [error, setError] = useState("");
  const sent = useRef({ text: "", id: "" });
  const send = async (event: Event) => {
    event.preventDefault();
    const text = JSON.stringify(command);
    if (sent.current.text !== text) sent.current = { text, id: newId() };
    const reply = await ask<{ created: string | null }>(path, {
      json: { ...command, id: sent.current.id },
    });
    if (reply.ok) onDone(reply.created);
    else setError(reply.error.message);
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Warnings of={[error]} />
      <button type="submit" class={look}>
        {submit}
      </button>
    </form>
  );
}
