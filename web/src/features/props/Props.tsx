import { type Kinds, useClient } from "../../connection";
import { ListOpener } from "../../console/ListOpener";
import { counted, ListSection } from "../../widgets";
import { CommandForm, useForm } from "../../widgets/forms";
import { FactionChoice } from "../factions/FactionChoice";
import { Contents } from "./DiscoveryCard";

const USES = { once: "Once in all", faction: "Once a faction", always: "Always" };

export function Props() {
  const props = useClient().records.all("prop");
  return (
    <ListSection title="Props">
      {props.map((prop) => (
        <Prop key={prop.id} prop={prop} />
      ))}
    </ListSection>
  );
}

function Prop({ prop }: { prop: Kinds["prop"] }) {
  const { records } = useClient();
  const [{ faction }, field] = useForm({ faction: "" });
  const finders = records
    .all("discovery", { prop: prop.id })
    .flatMap((found) => records.get("faction", found.faction)?.name ?? []);
  const found = finders.length > 2 ? counted(finders.length, "faction") : finders.join(" and ");
  const note = `${USES[prop.use]} · ${found ? `found by ${found}` : "not found yet"}`;
  return (
    <li>
      <ListOpener title={prop.name} note={note}>
        {prop.where && <p class="ruled prose">{prop.where}</p>}
        <Contents text={prop.text} results={prop.words} />
        {finders.length > 0 && <p class="muted">Found by {finders.join(", ")}.</p>}
        <CommandForm
          command={faction && { type: "prop.open", key: prop.key, faction }}
          submit="Open it for them"
        >
          <FactionChoice label="For a faction with no phone" {...field("faction")} />
        </CommandForm>
      </ListOpener>
    </li>
  );
}
