/** The results that a GM adds to an order. */

import { type Kinds, type Records, useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { IconButton } from "../../../widgets";
import { type Editing, Select, TextField } from "../../../widgets/fields";
import { Amount, LARGEST } from "../moves/fields";
import type { Order } from "../terms";

type Result = Kinds["order_draft"]["results"][number];

const NAMES: Partial<Record<Result["type"], string>> = {
  adjust: tr("Change a counter"),
  steal: tr("Take from the target"),
  inspect: tr("Show them the target’s"),
  control: tr("They take the site"),
  tick: tr("Move a clock"),
  give_item: tr("Give them an item"),
  tell: tr("Tell them a secret"),
  news: tr("Announce news"),
  reveal_site: tr("Reveal a site"),
  scene: tr("Play a scene"),
};

export function isWhole(result: Result): boolean {
  return !("text" in result) || result.text.trim() !== "";
}

/** A first draft of each result that makes sense for this order, in this game. */
function offered(records: Records, order: Order): Result[] {
  const [counter, clock] = [records.one("counter_type")?.id, records.one("clock")?.id];
  const [item, scene] = [records.one("item_type")?.id, records.one("scene")?.id];
  const site = records.all("site", { hidden: true })[0]?.id;
  const results: (Result | "" | false | null | undefined)[] = [
    counter && { type: "adjust", counter, by: 1, whose: "actor" },
    counter && order.target && { type: "steal", counter, by: 1 },
    counter && order.target && { type: "inspect", counter },
    order.target_kind === "site" && { type: "control" },
    clock && { type: "tick", clock, by: 1 },
    item && { type: "give_item", item },
    { type: "tell", text: "" },
    { type: "news", text: "" },
    site && { type: "reveal_site", site },
    scene && { type: "scene", scene },
  ];
  return results.flatMap((each) => each || []);
}

export function Results({ order, value, onChange }: Editing<Result[]> & { order: Order }) {
  const choices = offered(useClient().records, order);
  const replace = (place: number, ...by: Result[]) =>
    onChange(value.flatMap((each, index) => (index === place ? by : each)));
  return (
    <>
      {value.map((result, index) => (
        <fieldset key={index} class="added-result">
          <legend>{NAMES[result.type] ?? tr("Another result")}</legend>
          <div class="row">
            <Fields order={order} value={result} onChange={(to) => replace(index, to)} />
            <IconButton
              icon="close"
              label={tr("Remove this result")}
              onClick={() => replace(index)}
            />
          </div>
        </fieldset>
      ))}
      <Select
        bare
        label={tr("Add a result")}
        none={tr("Add a result…")}
        options={choices.map(({ type }) => ({ id: type, name: NAMES[type] ?? "" }))}
        value=""
        onChange={(type) => onChange([...value, ...choices.filter((each) => each.type === type)])}
      />
    </>
  );
}

function Fields({ order, value, onChange }: Editing<Result> & { order: Order }) {
  const { records } = useClient();
  const fields: Record<string, unknown> = value;
  const set = (name: string) => (to: unknown) => onChange({ ...value, [name]: to });
  const select = (name: string, label: string, options: { id: string; name: string }[]) =>
    typeof fields[name] === "string" && (
      <Select bare label={label} options={options} value={fields[name]} onChange={set(name)} />
    );
  const whose = [
    { id: "actor", name: tr("Their own") },
    ...(order.target ? [{ id: "target", name: tr("The target’s") }] : []),
    { id: "everyone", name: tr("Everyone’s") },
    ...records.all("faction"),
  ];
  return (
    <>
      {select("whose", tr("Whose"), whose)}
      {select("counter", tr("Counter"), records.all("counter_type"))}
      {select("clock", tr("Clock"), records.all("clock"))}
      {select("item", tr("Item"), records.all("item_type"))}
      {select("site", tr("Site"), records.all("site"))}
      {select("scene", tr("Scene"), records.all("scene"))}
      {typeof fields.by === "number" && (
        <Amount
          label={tr("By")}
          least={value.type === "steal" ? 0 : -LARGEST}
          value={fields.by}
          onChange={set("by")}
        />
      )}
      {"text" in value && (
        <TextField label={tr("In these words")} value={value.text} onChange={set("text")} />
      )}
    </>
  );
}
