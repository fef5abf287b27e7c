import { useState } from "preact/hooks";
import { useClient, useFetch, useStored, type View } from "../../../connection";
import { useShown } from "../../../features/control/requests";
import { FactionEmblem } from "../../../features/factions/FactionFlag";
import { tr } from "../../../i18n";
import { ListItem, Opener, Section, signed } from "../../../widgets";
import { Select, TextField } from "../../../widgets/fields";
import { CommandForm } from "../../../widgets/forms";
import { byName, dotted, labelled } from "../../../widgets/words";
import { Ledger } from "../Ledger";
import { Amount, LARGEST } from "../moves/fields";
import { type Counter, figure } from "../terms";

/** A number that a tap corrects, and explains. */
export function Correctable({ counter }: { counter: Counter }) {
  const name = useClient().records.get("counter_type", counter.counter)?.name ?? "";
  const [title, value] = [labelled(counter.name, name), figure(counter.value)];
  return (
    <Opener class="plain figure" title={title} label={`${title}, ${value}`} button={value}>
      <Correction counter={counter} />
      <Section title={tr("Why it moved")}>
        <HoldersLedger counter={counter} />
      </Section>
    </Opener>
  );
}

/** A GM's view has only a counter's latest moves across all holders, so this reads the holder's. */
function HoldersLedger({ counter }: { counter: Counter }) {
  const { records, seat } = useClient();
  const [player] = records.all("seat", { faction: counter.faction, status: "playing" });
  const through = (records.get("seat", counter.holder) ?? player)?.id ?? seat;
  const { data } = useFetch<View>(`/view?as=${through}`, { seat, version: counter.value });
  return (
    <Ledger of={counter} more={data?.records.filter((each) => each.kind === "ledger_entry")} />
  );
}

/** By a difference, so that whatever happens meanwhile is not overwritten. */
function Correction({ counter: { id, counter, holder, value, min, max } }: { counter: Counter }) {
  const held = useClient().records.get("held", id)?.amount;
  const [by, setBy] = useState(0);
  const [reason, setReason] = useState("");
  return (
    <CommandForm
      command={by && { type: "counter.adjust", counter, holder, by, reason }}
      submit={by ? tr("Apply {change}", { change: signed(by) }) : tr("Apply")}
    >
      <Amount
        label={tr("Change by")}
        least={min - value}
        most={(max ?? LARGEST) - value}
        value={by}
        onChange={setBy}
      >
        {tr("Change by")}
        <small class="subtext">
          {dotted(
            tr("From {was} to {now}", { was: figure(value), now: figure(value + by) }),
            held && tr("{amount} held", { amount: held }),
          )}
        </small>
      </Amount>
      <TextField
        label={tr("Reason (its holder’s ledger shows this)")}
        value={reason}
        onChange={setReason}
      />
    </CommandForm>
  );
}

/** One counter at a time, for all who hold it. */
export function CountersDrawer() {
  const { records } = useClient();
  const [chosen, setChosen] = useStored("counter", "");
  const counters = useShown("counter");
  const type = records.get("counter_type", chosen) ?? records.one("counter_type");
  if (!type) return <p class="empty">{tr("This game has no counters.")}</p>;
  const holder = ({ faction, name }: Counter) => (
    <>
      <FactionEmblem id={faction} /> {name}
    </>
  );
  return (
    <>
      <Select
        bare
        label={tr("Counter")}
        options={records.all("counter_type")}
        value={type.id}
        onChange={setChosen}
      />
      <p class="muted small">{dotted(...type.terms)}</p>
      <ul class="list">
        {counters
          .filter(({ counter }) => counter === type.id)
          .sort(byName)
          .map((counter) => (
            <ListItem key={counter.id} title={holder(counter)}>
              <Correctable counter={counter} />
            </ListItem>
          ))}
      </ul>
    </>
  );
}
