/** The choices that are typed, and so are not sent as they are made. */

import { type Command, useClient, useStored } from "../../../connection";
import { tr } from "../../../i18n";
import { NameField } from "../../../widgets/fields";
import { CommandForm } from "../../../widgets/forms";
import type { Sheet } from "../terms";

const FIELDS = ["name", "patron", "headquarters"] as const;

type Field = (typeof FIELDS)[number];

interface Props {
  sheet: Sheet;
  field: Field;
  label: string;
  /** Starts empty, whatever has been chosen. */
  blank?: boolean;
  /** Closes the dialog that it is in, once it is saved. */
  closes?: boolean;
}

export function draftKey(sheet: Sheet, field: Field): string {
  return `${field} of ${sheet.id}`;
}

function chosen(sheet: Sheet, field: Field): string {
  return (field === "name" ? sheet.flag.name : sheet.crew[field]) ?? "";
}

function saving(sheet: Sheet, field: Field, text: string): Command | null {
  const isNew = !["", chosen(sheet, field)].includes(text.trim());
  return isNew ? { type: "crew.choose", faction: sheet.id, [field]: text } : null;
}

export function CrewTextField({ sheet, field, label, blank, closes }: Props) {
  const key = draftKey(sheet, field);
  const [text, setText] = useStored(key, blank ? "" : chosen(sheet, field));
  return (
    <div class="crew-text">
      <CommandForm
        command={saving(sheet, field, text)}
        submit={tr("Save")}
        draft={key}
        staysOpen={!closes}
      >
        <NameField label={label} value={text} onChange={setText} />
      </CommandForm>
    </div>
  );
}

/** Sends whatever was typed and not saved. Resolves to false if any of it is refused. */
export function useSaveTextFields(sheet: Sheet): () => Promise<boolean> {
  const client = useClient();
  return async () => {
    for (const field of FIELDS) {
      if (field === "patron" && !sheet.crew.has_a_patron) continue;
      const key = draftKey(sheet, field);
      const command = saving(sheet, field, client.store.get(key, ""));
      if (command && !(await client.send(command, key)).ok) return false;
    }
    return true;
  };
}
