import { Choice, Select } from "../../widgets/fields";
import { Stars } from "./marks";
import { type Crew, type CrewAction, type Member, useLore } from "./terms";

interface Field<T> {
  label: string;
  value: T | null | undefined;
  onChange: (value: T) => void;
}

/** The nine actions, in their three columns. */
export function ActionChoice({ crew, ...field }: Field<CrewAction> & { crew: Crew }) {
  const lore = useLore();
  return (
    <Choice
      {...field}
      class="nine-ways"
      options={lore.ids<CrewAction>("actions")}
      show={(action) => (
        <>
          {lore.name("actions", action)} <Stars count={crew.stars[action]} />
        </>
      )}
      value={field.value ?? null}
    />
  );
}

/** One of a list, in a menu, with a line about the one chosen. */
export function LoreMenu<T extends string>(props: Field<T> & { list: string; none?: string }) {
  const lore = useLore();
  const chosen = lore.find(props.list, props.value);
  const options = lore.all(props.list).map(({ id, name }): [string, string] => [id, name]);
  return (
    <div class="stack tight">
      <Select
        label={props.label}
        options={props.none || !chosen ? [["", props.none ?? "Choose…"], ...options] : options}
        value={props.value ?? ""}
        onChange={(id) => props.onChange(id as T)}
      />
      {chosen?.text && <p class="muted small">{chosen.text}</p>}
    </div>
  );
}

/** One of a list, with all of their lines in sight. */
export function LoreChoice<T extends string>(
  props: Field<T> & { list: string; hint?: (hint: string) => string },
) {
  const lore = useLore();
  const show = (id: T) => {
    const { name = "", text = "", hint = "" } = lore.find(props.list, id) ?? {};
    return (
      <>
        <strong>{name}</strong>
        <small>{[text, props.hint?.(hint)].filter(Boolean).join(" ")}</small>
      </>
    );
  };
  return (
    <Choice
      class="long"
      label={props.label}
      options={lore.ids<T>(props.list)}
      show={show}
      value={props.value ?? null}
      onChange={props.onChange}
    />
  );
}

export function MemberMenu({ among, ...field }: Field<string> & { among: Member[] }) {
  const options = among.map(({ id, name }): [string, string] => [id, name]);
  const chosen = among.some(({ id }) => id === field.value);
  return (
    <Select
      {...field}
      options={chosen ? options : [["", "Choose…"], ...options]}
      value={chosen ? (field.value ?? "") : ""}
    />
  );
}
