import type { ComponentChildren } from "preact";
import { useClient } from "../../connection/hooks";
import type { Kinds } from "../../connection/protocol";
import { useEdits } from "../../connection/useEdits";
import { Correction } from "../../console/Correction";
import { CommandButton, CommandForm } from "../../widgets/buttons";
import { Section } from "../../widgets/Card";
import { Opener } from "../../widgets/Dialog";
import { NAME_LENGTH, Stepper, TextField, Toggle } from "../../widgets/fields";
import { Icon } from "../../widgets/Icon";
import { ClockFace } from "./ClockFace";
import { Reasons } from "./Reasons";

type Clock = Kinds["clock"];

const MOST_SEGMENTS = 1_000;

export function Clocks() {
  const clocks = useClient().records.all("clock");
  return (
    <Section title="Clocks" aside={<AddClock />}>
      {clocks.map((clock, index) => (
        <ClockRow key={clock.id} clock={clock} number={index + 1} />
      ))}
    </Section>
  );
}

interface RowProps {
  clock: Clock;
  /** From 1: its key. */
  number: number;
  /** A line under the name, and more about the clock for its sheet. */
  next?: string;
  children?: ComponentChildren;
}

export function ClockRow({ clock, number, next, children }: RowProps) {
  const tick = (by: number, reason?: string) => ({
    type: "clock.tick" as const,
    clock: clock.id,
    by,
    reason,
  });
  const key = (prefix: string) => (number <= 9 ? `${prefix}${number}` : undefined);
  const face = (
    <>
      <ClockFace clock={clock} />
      <span aria-hidden="true">
        <strong>
          {clock.hidden && <Icon name="lock" />} {clock.name}
        </strong>
        <small>
          {clock.filled} of {clock.segments}
          {next && ` · ${next}`}
        </small>
      </span>
    </>
  );
  return (
    <div class="clock-row">
      <Opener class="plain grow" title={clock.name} button={face}>
        {(close) => (
          <>
            <Reasons clock={clock} />
            {children}
            <Correction
              label="Filled"
              value={clock.filled}
              most={clock.segments}
              command={tick}
              onDone={close}
            />
            <details>
              <summary>Rename, resize or hide it</summary>
              <ClockForm clock={clock} close={close} />
            </details>
          </>
        )}
      </Opener>
      <CommandButton
        label={`${clock.name}: tick back`}
        hotkey={key("Shift+")}
        command={{ ...tick(-1), was: clock.filled }}
      >
        −
      </CommandButton>
      <CommandButton
        label={`${clock.name}: tick`}
        hotkey={key("")}
        command={{ ...tick(1), was: clock.filled }}
      >
        +
      </CommandButton>
    </div>
  );
}

export function AddClock() {
  return (
    <Opener class="plain small" title="Add a clock">
      {(close) => <ClockForm close={close} />}
    </Opener>
  );
}

function ClockForm({ clock, close }: { clock?: Clock; close: () => void }) {
  const key = `clock ${clock?.id ?? ""}`;
  const [fields, edit] = useEdits(key, {
    name: clock?.name ?? "",
    segments: clock?.segments ?? 8,
    hidden: clock?.hidden ?? false,
  });
  const { name, segments, hidden } = fields;
  const set = (some: Partial<typeof fields>) => edit({ ...fields, ...some });
  return (
    <CommandForm
      command={
        !name.trim()
          ? null
          : clock
            ? { type: "clock.edit", clock: clock.id, ...fields }
            : { type: "clock.add", ...fields }
      }
      draft={key}
      submit={clock ? "Save" : "Add it"}
      onDone={close}
    >
      <TextField label="Name" most={NAME_LENGTH} value={name} onChange={(name) => set({ name })} />
      <Stepper
        label="Segments"
        least={1}
        most={MOST_SEGMENTS}
        value={segments}
        onChange={(segments) => set({ segments })}
      />
      <Toggle label="Hidden from players" value={hidden} onChange={(hidden) => set({ hidden })} />
    </CommandForm>
  );
}
