import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { Correctable } from "../../../console/Correctable";
import { isOpen } from "../../../features/actions/stages";
import { FactionBrief } from "../../../features/factions/Brief";
import { NodCard } from "../../../features/nods/NodCard";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Section } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Choice, TextField } from "../../../widgets/fields";
import { titled } from "../../../widgets/words";
import { Goods } from "../marks";
import { ActionCard } from "../moves/ActionCard";
import { FlimsyWork, StartProject } from "../moves/Projects";
import { Propose } from "../moves/Propose";
import { OfferCard, Plea } from "../moves/Requests";
import { Dealings } from "../moves/Trade";
import { concerns, type Faction, NOTHING, RESOURCES } from "../terms";

/** A faction's own moves, for a GM standing in for its phone. */
export function ActFor({ faction }: { faction: string }) {
  const { records } = useClient();
  const ours = <T extends { faction: string }>(some: T[]) =>
    some.filter((each) => each.faction === faction);
  const actions = records.all("action");
  const offers = records
    .all("offer")
    .filter((offer) => [offer.faction, offer.to].includes(faction));
  return (
    <>
      <Goods goods={records.get("stock", faction)?.resources ?? NOTHING} none="No resources" />
      <div class="row fill">
        <Opener class="primary" title="Propose an action">
          {(close) => <Propose faction={faction} close={close} />}
        </Opener>
        <Opener title="Start a project">
          {(close) => <StartProject faction={faction} close={close} />}
        </Opener>
      </div>
      <Dealings faction={faction} inCouncil />
      {ours(records.all("nod")).map((nod) => (
        <NodCard key={nod.id} nod={nod} />
      ))}
      {ours(actions.filter(isOpen)).map((action) => (
        <ActionCard key={action.id} action={action} />
      ))}
      {actions.map(
        (action) =>
          concerns(records, action, faction) && (
            <Plea key={action.id} action={action} faction={faction} />
          ),
      )}
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} faction={faction} />
      ))}
      {ours(records.all("work")).map(
        (work) => work.flimsy && <FlimsyWork key={work.id} work={work} />,
      )}
      <Notes faction={faction} />
      <OtherNumbers faction={records.get("faction", faction) as Faction} />
      <FactionBrief faction={faction} />
    </>
  );
}

function OtherNumbers({ faction }: { faction: Faction }) {
  const { records } = useClient();
  const { id } = faction;
  return (
    <details>
      <summary>Correct Contempt, income or moves left</summary>
      <ul class="list">
        <li>
          <span class="grow">Contempt</span>
          <Correctable
            of={faction}
            label="Contempt"
            value={faction.contempt}
            command={(by, reason) => ({ type: "contempt.adjust", faction: id, by, reason })}
          />
        </li>
        {RESOURCES.map((resource) => (
          <li key={resource}>
            <span class="grow">{titled(resource)} a round</span>
            <Correctable
              of={faction}
              label={`${titled(resource)} a round`}
              value={records.get("stock", id)?.income[resource]}
              command={(by, reason) => ({
                type: "income.adjust",
                faction: id,
                resource,
                by,
                reason,
              })}
            />
          </li>
        ))}
        {(["actions", "assists", "flashbacks"] as const).map((slot) => (
          <li key={slot}>
            <span class="grow">{titled(slot)} left</span>
            <Correctable
              of={faction}
              label={`${titled(slot)} left`}
              value={records.get("allowance", id)?.[slot]}
              command={(by, reason) => ({
                type: "allowance.adjust",
                faction: id,
                slot,
                by,
                reason,
              })}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}

function Notes({ faction }: { faction: string }) {
  const notes = useClient()
    .records.all("note")
    .filter((note) => note.faction === faction);
  const add = (
    <Opener class="plain small" title="Note an injury or a setback" button="Add">
      {(close) => <AddNote faction={faction} close={close} />}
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

function AddNote({ faction, close }: { faction: string; close: () => void }) {
  const [severity, setSeverity] = useState<"injury" | "setback">("setback");
  const [text, setText] = useState("");
  return (
    <CommandForm
      command={text.trim() ? { type: "note.add", faction, severity, text } : null}
      submit="Note it"
      onDone={close}
    >
      <Choice
        bare
        label="Kind"
        options={["setback", "injury"] as const}
        value={severity}
        onChange={setSeverity}
      />
      <TextField label="In a line" value={text} onChange={setText} />
    </CommandForm>
  );
}
