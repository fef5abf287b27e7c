import { useState } from "preact/hooks";
import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import type { Records } from "../../connection/records";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Card, Section } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { Flag } from "../../widgets/Emblem";
import { Choice, NAME_LENGTH, Select, Stepper, TextField } from "../../widgets/fields";
import { type Request, useDesk } from "../control/requests";
import { FuseFace, FuseLeft } from "./Fuse";

type Fuse = Kinds["fuse"];

export type FuseLength = { segments: number } | { minutes: number };

export function Fuses() {
  const { records } = useClient();
  const { shows } = useDesk();
  const fuses = records.all("fuse").filter(({ faction }) => shows(faction));
  const add = (
    <Opener class="plain small" title="Start a countdown" label="Start a countdown" button="Start">
      {(close) => <Light close={close} />}
    </Opener>
  );
  return (
    <Section title="Countdowns" aside={add}>
      {fuses.map((fuse) => (
        <Row key={fuse.id} fuse={fuse} />
      ))}
    </Section>
  );
}

function Row({ fuse }: { fuse: Fuse }) {
  const whose = useClient().records.get("faction", fuse.faction)?.name ?? "Everyone";
  const face = (
    <>
      <FuseFace fuse={fuse} />
      <span>
        <strong>{fuse.name}</strong>
        <small>
          <FuseLeft fuse={fuse} /> · {whose}
        </small>
      </span>
    </>
  );
  const move = (by: number, words: string, sign: string) => (
    <CommandButton
      label={`${fuse.name}: ${words}`}
      command={
        fuse.segments
          ? { type: "fuse.tick", fuse: fuse.id, by, was: fuse.filled }
          : { type: "fuse.extend", fuse: fuse.id, seconds: 60 * by, was: fuse.ends_at }
      }
    >
      {sign}
    </CommandButton>
  );
  return (
    <div class="clock-row fuse-row">
      <Opener class="plain grow" title={fuse.name} button={face}>
        {() => <Ends fuse={fuse} />}
      </Opener>
      {move(-1, fuse.segments ? "tick back" : "a minute less", "−")}
      {move(1, fuse.segments ? "tick" : "a minute more", "+")}
    </div>
  );
}

function Ends({ fuse, off }: { fuse: Fuse; off?: boolean }) {
  return (
    <div class="row fill">
      <CommandButton off={off} command={{ type: "fuse.end", fuse: fuse.id, averted: true }}>
        Stopped in time
      </CommandButton>
      <CommandButton off={off} class="primary" command={{ type: "fuse.end", fuse: fuse.id }}>
        It comes to pass
      </CommandButton>
    </div>
  );
}

function Light({ close }: { close: () => void }) {
  const { records } = useClient();
  const [name, setName] = useState("");
  const [faction, setFaction] = useState("");
  const [length, setLength] = useState<FuseLength>({ segments: 4 });
  const sides = records.all("faction").map(({ id, name }): [string, string] => [id, name]);
  return (
    <CommandForm
      command={
        name.trim() ? { type: "fuse.light", name, faction: faction || null, ...length } : null
      }
      submit="Start it"
      onDone={close}
    >
      <TextField label="What is coming" most={NAME_LENGTH} value={name} onChange={setName} />
      <Select
        label="For"
        options={[["", "Everyone"], ...sides]}
        value={faction}
        onChange={setFaction}
      />
      <LengthFields value={length} onChange={setLength} />
    </CommandForm>
  );
}

export function LengthFields(props: { value: FuseLength; onChange: (to: FuseLength) => void }) {
  const { value, onChange } = props;
  const [unit, number] =
    "minutes" in value ? ["minutes", value.minutes] : ["segments", value.segments];
  const set = (to: string, count: number) =>
    onChange(to === "minutes" ? { minutes: count } : { segments: Math.min(20, count) });
  return (
    <>
      <Choice
        bare
        label="Counted in"
        options={["segments", "minutes"]}
        show={(each) => (each === "minutes" ? "Real minutes" : "Segments")}
        value={unit}
        onChange={(to) => set(to, number)}
      />
      <Stepper
        label={unit === "minutes" ? "Minutes" : "Segments"}
        least={1}
        most={unit === "minutes" ? 240 : 20}
        value={number}
        onChange={(count) => set(unit, count)}
      />
    </>
  );
}

export function spentFuses(records: Records): Request[] {
  return records
    .all("fuse")
    .filter((fuse) => fuse.spent)
    .map((fuse) => ({
      about: "fuse",
      id: fuse.id,
      faction: fuse.faction,
      at: null,
      urgent: true,
      what: "Time",
      text: fuse.name,
      card: ({ aside, main }) => (
        <Card
          tone="danger"
          kicker={
            <>
              <Flag of={records.get("faction", fuse.faction)} /> A countdown has run out
            </>
          }
          aside={aside}
          title={fuse.name}
        >
          <Ends fuse={fuse} off={main.off} />
        </Card>
      ),
    }));
}
