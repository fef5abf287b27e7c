import { type Kinds, useClient } from "../../connection";
import { ListOpener } from "../../console/ListOpener";
import { listed, tr, trn } from "../../i18n";
import { dotted, ListSection } from "../../widgets";
import { CommandForm, useForm } from "../../widgets/forms";
import { FactionChoice } from "../factions/FactionChoice";
import { Contents } from "./DiscoveryCard";

const USES = { once: tr("Once in all"), faction: tr("Once a faction"), always: tr("Always") };

export function Props() {
  const props = useClient().records.all("prop");
  return (
    <ListSection title={tr("Props")}>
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
  const found =
    finders.length > 2
      ? trn("found by {count} faction", "found by {count} factions", finders.length)
      : tr("found by {factions}", { factions: listed(finders) });
  const note = dotted(USES[prop.use], finders.length ? found : tr("not found yet"));
  return (
    <li>
      <ListOpener title={prop.name} note={note}>
        {prop.where && <p class="ruled prose">{prop.where}</p>}
        <Contents text={prop.text} results={prop.words} />
        {finders.length > 0 && (
          <p class="muted">{tr("Found by {factions}.", { factions: finders.join(", ") })}</p>
        )}
        <CommandForm
          command={faction && { type: "prop.open", key: prop.key, faction }}
          submit={tr("Open it for them")}
        >
          <FactionChoice label={tr("For a faction with no phone")} {...field("faction")} />
        </CommandForm>
      </ListOpener>
    </li>
  );
}
