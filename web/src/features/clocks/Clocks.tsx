import type { ComponentChildren } from "preact";
import { type Command, type Kinds, useClient, useEdits } from "../../connection";
import { tr } from "../../i18n";
import { Correction, dotted, Icon, Opener, outOf, Section, StepButtons } from "../../widgets";
import { NameField, Stepper, Toggle } from "../../widgets/fields";
import { CommandForm, formOf } from "../../widgets/forms";
import { ClockFace } from "./ClockFace";
import { Reasons } from "./Reasons";

type Clock = Kinds["clock"];

const MOST_SEGMENTS = 1_000;

export function Clocks() {
  const clocks = useClient().records.all("clock");
  return (
    <Section title={tr("Clocks")} aside={<AddClock />}>
      {clocks.map((clock, index) => (
        <ClockRow key={clock.id} clock={clock} number={index + 1} />
      ))}
    </Section>
  );
}

interface RowProps {
  clock: Clock;
  /** Its place in the list, from 1, which is also its hotkey. */
  number: number;
  /** A line under the name, and more about the clock for its dialog. */
  next?: string;
  children?: ComponentChildren;
}

export function ClockRow({ clock, number, next, children }: RowProps) {
  const { id, name, filled, segments } = clock;
  const tick = (by: number, reason?: string) =>
    ({ type: "clock.tick", clock: id, by, reason }) as const;
  const hotkey = (by: number) => (number <= 9 ? `${by < 0 ? "Shift+" : ""}${number}` : undefined);
  const face = (
    <>
      <ClockFace clock={clock} />
      <span aria-hidden="true">
        <strong>
          {clock.hidden && <Icon name="lock" />} {name}
        </strong>
        <small class="subtext">{dotted(outOf(filled, segments), next)}</small>
      </span>
    </>
  );
  return (
    <div class="line clock-row">
      <Opener class="plain grow" title={name} button={face}>
        <Reasons clock={clock} />
        {children}
        <Correction label={tr("Filled")} value={filled} most={segments} command={tick} />
        <details>
          <summary>{tr("Rename, resize or hide it")}</summary>
          <ClockForm clock={clock} />
        </details>
      </Opener>
      <StepButtons
        down={tr("{name}: tick back", { name })}
        up={tr("{name}: tick", { name })}
        command={(by) => ({ ...tick(by), was: filled })}
        look={(by) => ({ hotkey: hotkey(by) })}
      />
    </div>
  );
}

export function AddClock() {
  return (
    <Opener class="plain small" title={tr("Add a clock")}>
      <ClockForm />
    </Opener>
  );
}

function ClockForm({ clock }: { clock?: Clock }) {
  const key = `clock ${clock?.id ?? ""}`;
  const { name = "", segments = 8, hidden = false } = clock ?? {};
  const [draft, field] = formOf(useEdits(key, { name, segments, hidden }));
  const command: Command = clock
    ? { type: "clock.edit", clock: clock.id, ...draft }
    : { type: "clock.add", ...draft };
  return (
    <CommandForm
      command={draft.name.trim() && command}
      draft={key}
      submit={clock ? tr("Save") : tr("Add it")}
    >
      <NameField label={tr("Name")} {...field("name")} />
      <Stepper label={tr("Segments")} least={1} most={MOST_SEGMENTS} {...field("segments")} />
      <Toggle label={tr("Hidden from players")} {...field("hidden")} />
    </CommandForm>
  );
}
