import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Command } from "../../connection";
import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { CommandForm } from "../../widgets/forms";
import { CastSearch, knownAs, Person } from "./CastSearch";
import type { CastMember } from "./protocol";

interface PickerProps {
  label: string;
  /** The seats that cannot be picked. */
  except?: string[];
}

export function PersonPicker(props: PickerProps & { onPick: (member: CastMember) => void }) {
  return (
    <CastSearch
      {...props}
      row={(member) => (
        <Button class="plain grow entry" onClick={() => props.onPick(member)}>
          <Person member={member} />
        </Button>
      )}
    />
  );
}

interface FormProps extends PickerProps {
  command: (seat: string) => Command;
  submit: (name: string) => string;
  onDone?: () => void;
}

/** Picks a person, and then sends a command about them. */
export function PersonForm({ command, submit, onDone, ...picker }: FormProps) {
  const [picked, setPicked] = useState<CastMember>();
  const choice = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone with the list.
  useLayoutEffect(() => {
    if (picked) choice.current?.querySelector("button")?.focus();
  }, [picked]);
  if (!picked) return <PersonPicker {...picker} onPick={setPicked} />;
  return (
    <CommandForm command={command(picked.seat)} submit={submit(knownAs(picked))} onDone={onDone}>
      <div ref={choice} class="row">
        <Person member={picked} />
        <Button class="small" onClick={() => setPicked(undefined)}>
          {tr("Someone else")}
        </Button>
      </div>
    </CommandForm>
  );
}
