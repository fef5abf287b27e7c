import { useClient } from "../../../connection";
import { isOpen } from "../../../features/actions/stages";
import { FactionBrief } from "../../../features/factions/Brief";
import { NodCard } from "../../../features/nods/NodCard";
import { tr } from "../../../i18n";
import {
  type Adjustment,
  CommandButton,
  Correctable,
  ListItem,
  labelled,
  Opener,
  Section,
} from "../../../widgets";
import { Choice, optionsIn, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { Goods } from "../marks";
import { FlimsyWorks, StartProject } from "../moves/Projects";
import { Propose } from "../moves/Propose";
import { AssistCard, OfferCard } from "../moves/Requests";
import { RollCard } from "../moves/RollCard";
import { TradeMoves } from "../moves/Trade";
import { askedOf, type Faction, NOTHING, RESOURCE_NAMES, RESOURCES, SEVERITIES } from "../terms";

/** A faction's own moves, for a GM standing in for its phone. */
export function ActFor({ faction }: { faction: string }) {
  const { records } = useClient();
  const open = records.all("action", { faction }).filter(isOpen);
  const offers = records
    .all("offer")
    .filter((offer) => [offer.faction, offer.to].includes(faction));
  return (
    <>
      <Goods
        goods={records.get("stock", faction)?.resources ?? NOTHING}
        none={tr("No resources")}
      />
      <div class="row fill">
        <Opener class="primary" title={tr("Propose an action")}>
          <Propose faction={faction} />
        </Opener>
        <Opener title={tr("Start a project")}>
          <StartProject faction={faction} />
        </Opener>
      </div>
      <TradeMoves faction={faction} canShed />
      {records.all("nod", { faction }).map((nod) => (
        <NodCard key={nod.id} nod={nod} />
      ))}
      {open.map((action) => (
        <RollCard key={action.id} action={action} />
      ))}
      {askedOf(records, faction).map((action) => (
        <AssistCard key={action.id} action={action} faction={faction} />
      ))}
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} faction={faction} />
      ))}
      <FlimsyWorks faction={faction} />
      <Notes faction={faction} />
      <OtherNumbers of={records.get("faction", faction) as Faction} />
      <FactionBrief faction={faction} />
    </>
  );
}

const SLOTS = {
  actions: tr("Actions left"),
  assists: tr("Assists left"),
  flashbacks: tr("Flashbacks left"),
};

function OtherNumbers({ of }: { of: Faction }) {
  const { records } = useClient();
  const faction = of.id;
  const [stock, left] = [records.get("stock", faction), records.get("allowance", faction)];
  const row = (label: string, value: number | undefined, command: Adjustment) => (
    <ListItem key={label} title={label}>
      <Correctable of={of} label={label} value={value} command={command} />
    </ListItem>
  );
  return (
    <details>
      <summary>{tr("Correct Contempt, income or moves left")}</summary>
      <ul class="list">
        {row(tr("Contempt"), of.contempt, { type: "contempt.adjust", faction })}
        {RESOURCES.map((resource) =>
          row(
            tr("{resource} a round", { resource: RESOURCE_NAMES[resource] }),
            stock?.income[resource],
            {
              type: "income.adjust",
              faction,
              resource,
            },
          ),
        )}
        {optionsIn(SLOTS).map(({ id: slot, name }) =>
          row(name, left?.[slot], { type: "allowance.adjust", faction, slot }),
        )}
      </ul>
    </details>
  );
}

function Notes({ faction }: { faction: string }) {
  const notes = useClient().records.all("note", { faction });
  const add = (
    <Opener class="plain small" title={tr("Note an injury or a setback")} button={tr("Add")}>
      <AddNote faction={faction} />
    </Opener>
  );
  return (
    <Section
      title={notes.length ? tr("Injuries and setbacks") : tr("No injuries or setbacks")}
      aside={add}
    >
      {notes.map((note) => (
        <div key={note.id} class="row">
          <span class="grow">{labelled(SEVERITIES[note.severity], note.text)}</span>
          <CommandButton command={{ type: "note.clear", note: note.id }}>
            {tr("Clear")}
          </CommandButton>
        </div>
      ))}
    </Section>
  );
}

function AddNote({ faction }: { faction: string }) {
  const [{ severity, text }, field] = useForm({
    severity: "setback" as "injury" | "setback",
    text: "",
  });
  return (
    <CommandForm
      command={text.trim() && { type: "note.add", faction, severity, text }}
      submit={tr("Note it")}
    >
      <Choice bare label={tr("Kind")} options={optionsIn(SEVERITIES)} {...field("severity")} />
      <TextField label={tr("In a line")} {...field("text")} />
    </CommandForm>
  );
}
