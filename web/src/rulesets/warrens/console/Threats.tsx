import { type Kinds, useClient } from "../../../connection";
import { AddClock, ClockRow } from "../../../features/clocks/Clocks";
import { rich, tr } from "../../../i18n";
import { CommandButton, Correction, ListItem, Opener, Section, TimeLeft } from "../../../widgets";
import { TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { Mark, originOf, useScars } from "../marks";

export function Threats() {
  const { records } = useClient();
  const { scars, limit } = useScars();
  const tally = (
    <>
      <Mark of="scar" />
      <span>
        <strong>{tr("Scars")}</strong>
        <small class="subtext">{tr("{scars} of {limit}", { scars: scars.length, limit })}</small>
      </span>
    </>
  );
  return (
    <Section title={tr("Threats")} aside={<AddClock />}>
      {records.all("clock").map((clock, index) => (
        <Threat key={clock.id} clock={clock} number={index + 1} />
      ))}
      <div class="line clock-row scars">
        <Opener class="plain grow" title={tr("Scars")} button={tally}>
          <Scars />
        </Opener>
        <Opener title={tr("Add a Scar")} label={tr("Add a Scar")} button="+">
          <AddScar />
        </Opener>
      </div>
    </Section>
  );
}

function Threat({ clock, number }: { clock: Kinds["clock"]; number: number }) {
  const { records } = useClient();
  const triggers = records.all("trigger", { clock: clock.id });

  const next = triggers.find((trigger) => trigger.is_armed && trigger.at > clock.filled);
  const drift = records.get("drift", clock.id);
  return (
    <ClockRow
      clock={clock}
      number={number}
      next={next && tr("trigger at {ticks}", { ticks: next.at }).replace(/ /g, "\u00a0")}
    >
      {drift && <p>{rich("It ticks by itself in {time}.", { time: <TimeLeft of={drift} /> })}</p>}
      {triggers.length > 0 && (
        <ul class="list small">
          {triggers.map((trigger) => (
            <li key={trigger.id} class={trigger.is_armed ? "" : "muted"}>
              <strong>{tr("At {ticks}", { ticks: trigger.at })}</strong>
              <span class="grow">{trigger.words.join(" · ")}</span>
              {!trigger.is_armed && <span class="chip">{tr("Fired")}</span>}
            </li>
          ))}
        </ul>
      )}
    </ClockRow>
  );
}

function Scars() {
  const { scars, limit } = useScars();
  return (
    <>
      {!scars.length && <p class="empty">{tr("The community has no Scars.")}</p>}
      <ul class="list">
        {scars.map((scar) => (
          <ListItem key={scar.id} title={scar.text} note={originOf(scar)}>
            <CommandButton about={scar.text} command={{ type: "scar.remove", scar: scar.id }}>
              {tr("Heal")}
            </CommandButton>
          </ListItem>
        ))}
      </ul>
      <Correction
        label={tr("Scar limit")}
        least={1}
        value={limit}
        command={(by, reason) => ({ type: "scar.limit", limit: limit + by, reason })}
      />
    </>
  );
}

function AddScar() {
  const [{ text, cause }, field] = useForm({ text: "", cause: "" });
  return (
    <CommandForm command={text.trim() && { type: "scar.add", text, cause }} submit={tr("Add it")}>
      <TextField label={tr("What was lost, in a line")} {...field("text")} />
      <TextField label={tr("Its cause (optional)")} hint={tr("the flood")} {...field("cause")} />
    </CommandForm>
  );
}
