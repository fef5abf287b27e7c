/** A value in an uploaded file that no field can hold. It is shown, so that it can be copied. */

import type { ComponentChildren } from "preact";
import { tr } from "../../i18n";
import { Button } from "../../widgets";
import { anchor, problemsAt, type Slot, useEditor } from "./context";
import { Notes } from "./Notes";
import type { Table } from "./protocol";
import { type Values, withKey } from "./shapes";

interface Props extends Slot {
  label: string;
  /** The text of the button that sets it `to` something, or else removes it. */
  fix: string;
  to?: () => unknown;
  children?: ComponentChildren;
}

export function InvalidValue({ label, value, path, set, fix, to, children }: Props) {
  const held = wordsIn(value);
  return (
    <fieldset id={anchor(path)} class="setting whole invalid-value">
      <legend>{label}</legend>
      <Notes problems={problemsAt(useEditor(), path)} />
      <div class="row">
        {held && <q class="grow">{held}</q>}
        {children}
        <Button onClick={() => set(to?.())}>{fix}</Button>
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
      label={tr("Not a setting")}
      path={path}
      value={values[stray]}
      set={() => set(without)}
      fix={tr("Take it out")}
    >
      {meant && (
        <Button class="primary" onClick={() => set({ ...without, [meant.key]: values[stray] })}>
          {tr("Use it for “{field}”", { field: meant.label })}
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
