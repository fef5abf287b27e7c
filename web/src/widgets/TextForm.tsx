import type { ComponentChildren } from "preact";
import { type Command, useStored } from "../connection";
import { CommandForm } from "./buttons";
import { TextField } from "./fields";

interface Props {
  /** The key under which the text is kept until it is sent. */
  draft: string;
  label: string;
  /** It can be sent with no text. */
  optional?: boolean;
  command: (text: string) => Command;
  submit: string;
  staysOpen?: boolean;
  children?: ComponentChildren;
}

/** A form for a few lines of text, which outlive a reload. */
export function TextForm({ label, optional, command, children, ...form }: Props) {
  const [text, setText] = useStored(form.draft, "");
  return (
    <CommandForm {...form} command={(optional || text.trim()) && command(text)}>
      <TextField long label={label} value={text} onChange={setText} />
      {children}
    </CommandForm>
  );
}
