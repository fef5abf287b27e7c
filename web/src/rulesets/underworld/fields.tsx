import { tr } from "../../i18n";
import { Choice, type FieldProps, Picks, Select } from "../../widgets/fields";
import { Stars } from "./marks";
import { type Crew, type CrewAction, type Member, useLore } from "./terms";

/** The nine actions, in their three columns. */
export function ActionChoice({ crew, ...field }: FieldProps<CrewAction> & { crew: Crew }) {
  const actions = useLore().all<CrewAction>("actions");
  const show = ({ id, name }: (typeof actions)[number]) => (
    <>
      {name} <Stars count={crew.stars[id]} />
    </>
  );
  return <Choice {...field} class="nine-ways" options={actions} show={show} />;
}

/** The actions in which a member is Unstable. */
export function ActionPicks(field: FieldProps<CrewAction[]>) {
  return <Picks {...field} class="names" options={useLore().all<CrewAction>("actions")} />;
}

/** One of a list, in a menu, with a line about the one chosen. */
export function LoreMenu<T extends string>(props: FieldProps<T> & { list: string; none?: string }) {
  const lore = useLore();
  const chosen = lore.find(props.list, props.value);

  return (
    <div class="stack tight">
      <Select
        label={props.label}
        none={props.none ?? (chosen ? "" : tr("Choose…"))}
        options={lore.all(props.list)}
        value={props.value}
        onChange={(id) => props.onChange(id as T)}
      />
      {chosen?.text && <p class="muted small">{chosen.text}</p>}
    </div>
  );
}

export function MemberMenu({ among, ...field }: FieldProps<string> & { among: Member[] }) {
  const chosen = among.find(({ id }) => id === field.value);
  return (
    <Select {...field} none={chosen ? "" : tr("Choose…")} options={among} value={chosen?.id} />
  );
}
