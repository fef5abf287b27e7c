import { useMemo } from "preact/hooks";
import { type Command, type Records, useClient, useNow, usePreview } from "../../connection";
import { tr } from "../../i18n";
import { Opener, span, timeLeft, timeOfDay } from "../../widgets";
import { Stepper, TextField } from "../../widgets/fields";
import { CommandForm, useForm } from "../../widgets/forms";

const DAY_MS = 24 * 60 * 60_000;

/** When the last round will end by this device's clock, and the way to change that. */
export function Refit() {
  const left = playLeft(useClient().records, useNow(1_000));
  const endsAt = Math.round((Date.now() + left) / 60_000) * 60_000;
  return (
    <Opener
      title={tr("Fit the game to a hard stop")}
      button={tr("Runs until {time}", { time: timeOfDay(endsAt) })}
    >
      <HardStop endsAt={endsAt} />
    </Opener>
  );
}

function playLeft(records: Records, now: number, lastRound = Number.POSITIVE_INFINITY): number {
  const phase = records.one("phase");
  const coming = (records.one("schedule")?.steps ?? []).slice(phase ? phase.step + 1 : 0);
  const kept = coming.filter((step) => step.round <= lastRound);
  const planned = kept.reduce((sum, step) => sum + step.length, 0);
  return planned + (phase ? timeLeft(phase, now) : 0);
}

function HardStop({ endsAt }: { endsAt: number }) {
  const { records } = useClient();
  const steps = records.one("schedule")?.steps ?? [];
  const rounds = steps[steps.length - 1]?.round ?? 1;
  const [{ stop, lastRound }, field] = useForm({
    stop: new Date(endsAt).toTimeString().slice(0, 5),
    lastRound: rounds,
  });
  const planned = playLeft(records, useNow(1_000), lastRound);
  const available = stop ? nextTime(stop) - Date.now() : 0;
  // A time that has just gone by is taken as a mistake, and not as that time tomorrow.
  const past = available > DAY_MS / 2 + planned;
  const command: Command | null =
    stop && !past
      ? { type: "schedule.refit", seconds: available / 1000, last_round: lastRound }
      : null;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `seconds` differs at every drawing
  const asked = useMemo(() => command, [stop, lastRound, past, Math.floor(available / 15_000)]);
  const preview = usePreview(asked);
  const fitted = preview?.ok ? preview.records.find((each) => each.kind === "schedule") : undefined;
  // The steps that have begun keep their lengths, so only a round that is still to come is whole.
  const whole = lastRound > (records.one("phase")?.round ?? 0) ? fitted?.steps : undefined;
  const round = whole?.reduce((sum, step) => sum + (step.round === lastRound ? step.length : 0), 0);
  const refusal = past
    ? tr("That time has already gone by.")
    : preview?.ok === false && preview.error.message;
  return (
    <CommandForm command={command} submit={tr("Refit the remaining phases")}>
      <p class="muted">{tr("Other countdowns keep their lengths, and any pause moves the end.")}</p>
      <TextField type="time" label={tr("The last round must end by")} {...field("stop")} />
      <Stepper
        label={tr("Rounds in all")}
        least={records.one("phase")?.round ?? 1}
        most={rounds}
        {...field("lastRound")}
      />
      <p class={refusal ? "danger" : ""} style={{ minHeight: "4.5em" }} aria-live="polite">
        {refusal || (command && tr("That leaves {time} to play.", { time: span(available) }))}{" "}
        {!!round && tr("A whole round will take {length}.", { length: span(round) })}
      </p>
    </CommandForm>
  );
}

function nextTime(hoursAndMinutes: string): number {
  const [hours = 0, minutes = 0] = hoursAndMinutes.split(":").map(Number);
  const time = new Date();
  time.setHours(hours, minutes, 0, 0);
  if (time.getTime() <= Date.now()) time.setDate(time.getDate() + 1);
  return time.getTime();
}
