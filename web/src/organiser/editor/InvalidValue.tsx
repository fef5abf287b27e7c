/** What an uploaded file has that no field can hold. Its words are shown, to be copied. */

import type { ComponentChildren } from "preact";
import { Button } from "../../widgets/buttons";
import { anchor, problemsAt, type Slot, useEditor } from "./context";
import { Notes } from "./Notes";
import { type Table, type Values, withKey } from "./shapes";

interface Props extends Slot {
  label: string;
  /** On the button that sets it `to` something, or else takes it out. */
  mend: string;
  to?: () => unknown;
  children?: ComponentChildren;
}

export function InvalidValue({ label, value, path, set, mend, to, children }: Props) {
  const held = wordsIn(value);
  return (
    <fieldset id={anchor(path)} class="setting whole mend">
      <legend>{label}</legend>
      <Notes problems={problemsAt(useEditor(), path)} />
      <div class="row">
        {held && <q class="grow">{held}</q>}
        {children}
        <Button onClick={() => set(to?.())}>{mend}</Button>
      </div>
    </fieldset>
  );
}

/** A key that the table does not have. */
export function UnknownKey(props: Slot<Values> & { table: Table; stray: string }) {
  const { table, stray, value: values, set } = props;
  const path = [...props.path, stray];
  const [problem] = problemsAt(useEditor(), path);
  const meant = table.fields.find(({ key }) => key === problem?.meant && !(key in values));
  const without = withKey(values, stray, undefined);
  return (
    <InvalidValue
      label="Not a setting"
      path={path}
      value={values[stray]}
      set={() => set(without)}
      mend="Take it out"
    >
      {meant && (
        <Button class="primary" onClick={() => set({ ...without, [meant.key]: values[stray] })}>
          Use it for “{meant.label}”
        </Button>
      )}
    </InvalidValue>
  );
}

function wordsIn(value: unknown): string {
  return typeof value === "object" && value
    ? Object.values(value).map(wordsIn).join(", ")
    : String(value ?? "");
}
