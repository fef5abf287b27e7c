import { useClient } from "../../../connection";
import { isOpen } from "../../../features/actions/stages";
import { FactionBrief } from "../../../features/factions/Brief";
import { NodCard } from "../../../features/nods/NodCard";
import {
  type Adjustment,
  CommandButton,
  Correctable,
  ListItem,
  Opener,
  Section,
  titled,
} from "../../../widgets";
import { Choice, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { Goods } from "../marks";
import { FlimsyWorks, StartProject } from "../moves/Projects";
import { Propose } from "../moves/Propose";
import { AssistCard, OfferCard } from "../moves/Requests";
import { RollCard } from "../moves/RollCard";
import { TradeMoves } from "../moves/Trade";
import { concerns, type Faction, NOTHING, RESOURCES } from "../terms";

/** A faction's own moves, for a GM standing in for its phone. */
export function ActFor({ faction }: { faction: string }) {
  const { records } = useClient();
  const open = records.all("action", { faction }).filter(isOpen);
  const asked = records.all("action").filter((action) => concerns(records, action, faction));
  const offers = records
    .all("offer")
    .filter((offer) => [offer.faction, offer.to].includes(faction));
  return (
    <>
      <Goods goods={records.get("stock", faction)?.resources ?? NOTHING} none="No resources" />
      <div class="row fill">
        <Opener class="primary" title="Propose an action">
          <Propose faction={faction} />
        </Opener>
        <Opener title="Start a project">
          <StartProject faction={faction} />
        </Opener>
      </div>
      <TradeMoves faction={faction} inCouncil />
      {records.all("nod", { faction }).map((nod) => (
        <NodCard key={nod.id} nod={nod} />
      ))}
      {open.map((action) => (
        <RollCard key={action.id} action={action} />
      ))}
      {asked.map((action) => (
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
      <summary>Correct Contempt, income or moves left</summary>
      <ul class="list">
        {row("Contempt", of.contempt, { type: "contempt.adjust", faction })}
        {RESOURCES.map((resource) =>
          row(`${titled(resource)} a round`, stock?.income[resource], {
            type: "income.adjust",
            faction,
            resource,
          }),
        )}
        {(["actions", "assists", "flashbacks"] as const).map((slot) =>
          row(`${titled(slot)} left`, left?.[slot], { type: "allowance.adjust", faction, slot }),
        )}
      </ul>
    </details>
  );
}

function Notes({ faction }: { faction: string }) {
  const notes = useClient().records.all("note", { faction });
  const add = (
    <Opener class="plain small" title="Note an injury or a setback" button="Add">
      <AddNote faction={faction} />
    </Opener>
  );
  return (
    <Section title={notes.length ? "Injuries and setbacks" : "No injuries or setbacks"} aside={add}>
      {notes.map((note) => (
        <div key={note.id} class="row">
          <span class="grow">
            {titled(note.severity)}: {note.text}
          </span>
          <CommandButton command={{ type: "note.clear", note: note.id }}>Clear</CommandButton>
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
      submit="Note it"
    >
      <Choice bare label="Kind" options={["setback", "injury"]} {...field("severity")} />
      <TextField label="In a line" {...field("text")} />
    </CommandForm>
  );
}
