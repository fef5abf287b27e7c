/** The results that a GM adds to an order. */

import { type Kinds, type Records, useClient } from "../../../connection";
import { IconButton } from "../../../widgets";
import { type Editing, Select, TextField } from "../../../widgets/fields";
import { Amount } from "../moves/fields";
import type { Order } from "../terms";

type Result = Kinds["order_draft"]["results"][number];

const LEAST = -1_000_000_000;

const NAMES: Partial<Record<Result["type"], string>> = {
  adjust: "Change a counter",
  steal: "Take from the target",
  inspect: "Show them the target’s",
  control: "They take the site",
  tick: "Move a clock",
  give_item: "Give them an item",
  tell: "Tell them a secret",
  news: "Announce news",
  reveal_site: "Reveal a site",
  scene: "Play a scene",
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
          <legend>{NAMES[result.type] ?? "Another result"}</legend>
          <div class="row">
            <Fields order={order} value={result} onChange={(to) => replace(index, to)} />
            <IconButton icon="close" label="Remove this result" onClick={() => replace(index)} />
          </div>
        </fieldset>
      ))}
      <Select
        bare
        label="Add a result"
        none="Add a result…"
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
    { id: "actor", name: "Their own" },
    ...(order.target ? [{ id: "target", name: "The target’s" }] : []),
    { id: "everyone", name: "Everyone’s" },
    ...records.all("faction"),
  ];
  return (
    <>
      {select("whose", "Whose", whose)}
      {select("counter", "Counter", records.all("counter_type"))}
      {select("clock", "Clock", records.all("clock"))}
      {select("item", "Item", records.all("item_type"))}
      {select("site", "Site", records.all("site"))}
      {select("scene", "Scene", records.all("scene"))}
      {typeof fields.by === "number" && (
        <Amount
          label="By"
          least={value.type === "steal" ? 0 : LEAST}
          value={fields.by}
          onChange={set("by")}
        />
      )}
      {"text" in value && (
        <TextField label="In these words" value={value.text} onChange={set("text")} />
      )}
    </>
  );
}
