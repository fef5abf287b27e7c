/** A player asks for a test, or for another pool in one. */

import { useState } from "preact/hooks";
import { useLinedUp } from "../../../features/actions/useLinedUp";
import { tr } from "../../../i18n";
import { TextField } from "../../../widgets/fields";
import { CommandForm, useStoredForm } from "../../../widgets/forms";
import { LinedUp } from "../marks";
import type { Using } from "../protocol";
import { type Hunter, PERCEPTION } from "../terms";
import { meansOf, tidied, UsingFields } from "./UsingFields";

const DRAFT = "test";

export function AskForm({ hunter, onSent }: { hunter: Hunter; onSent: () => void }) {
  const [{ text, using }, field] = useStoredForm(DRAFT, { text: "", using: PERCEPTION });
  const command = { type: "action.propose", text, using: tidied(using) } as const;
  const note = <LinedUp {...useLinedUp({ ...command, text: "" })} />;
  return (
    <CommandForm
      command={command}
      draft={DRAFT}
      submit={tr("Ask the GM")}
      note={note}
      onDone={onSent}
    >
      <TextField label={tr("What you try")} {...field("text")} />
      <UsingFields means={meansOf([hunter])} {...field("using")} />
    </CommandForm>
  );
}

export function SuggestForm(props: { action: string; hunter: Hunter; from: Using }) {
  const [using, setUsing] = useState(props.from);
  const command = { type: "action.suggest", action: props.action, using: tidied(using) } as const;
  const note = <LinedUp {...useLinedUp(command)} />;
  return (
    <CommandForm command={command} submit={tr("Ask the GM")} note={note}>
      <UsingFields means={meansOf([props.hunter])} value={using} onChange={setUsing} />
    </CommandForm>
  );
}
