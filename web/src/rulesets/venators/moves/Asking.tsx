/** A player asks for a test, or for another pool in one. */

import { useState } from "preact/hooks";
import { useStored } from "../../../connection/hooks";
import { useLinedUp } from "../../../features/actions/stages";
import { CommandForm } from "../../../widgets/buttons";
import { TextField } from "../../../widgets/fields";
import { LinedUp } from "../marks";
import type { Using } from "../protocol";
import { type Hunter, PERCEPTION } from "../terms";
import { meansOf, tidied, UsingFields } from "./UsingFields";

const DRAFT = "test";

export function AskForm({ hunter, onDone }: { hunter: Hunter; onDone: () => void }) {
  const [{ text, using }, keep] = useStored(DRAFT, { text: "", using: PERCEPTION });
  const command = { type: "action.propose", text, using: tidied(using) } as const;
  const note = <LinedUp {...useLinedUp({ ...command, text: "" })} />;
  return (
    <CommandForm command={command} draft={DRAFT} submit="Ask the GM" note={note} onDone={onDone}>
      <TextField label="What you try" value={text} onChange={(text) => keep({ text, using })} />
      <UsingFields
        means={meansOf([hunter])}
        value={using}
        onChange={(using) => keep({ text, using })}
      />
    </CommandForm>
  );
}

export function SuggestForm(props: {
  action: string;
  hunter: Hunter;
  from: Using;
  onDone: () => void;
}) {
  const [using, setUsing] = useState(props.from);
  const command = { type: "action.suggest", action: props.action, using: tidied(using) } as const;
  const note = <LinedUp {...useLinedUp(command)} />;
  return (
    <CommandForm command={command} submit="Ask the GM" note={note} onDone={props.onDone}>
      <UsingFields means={meansOf([props.hunter])} value={using} onChange={setUsing} />
    </CommandForm>
  );
}
