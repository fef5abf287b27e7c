import { type Kinds, useClient } from "../../../connection";
import { AddClock, ClockRow } from "../../../features/clocks/Clocks";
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
        <strong>Scars</strong>
        <small class="subtext">
          {scars.length} of {limit}
        </small>
      </span>
    </>
  );
  return (
    <Section title="Threats" aside={<AddClock />}>
      {records.all("clock").map((clock, index) => (
        <Threat key={clock.id} clock={clock} number={index + 1} />
      ))}
      <div class="line clock-row scars">
        <Opener class="plain grow" title="Scars" button={tally}>
          <Scars />
        </Opener>
        <Opener title="Add a Scar" label="Add a Scar" button="+">
          <AddScar />
        </Opener>
      </div>
    </Section>
  );
}

function Threat({ clock, number }: { clock: Kinds["clock"]; number: number }) {
  const { records } = useClient();
  const triggers = records.all("trigger", { clock: clock.id });
  const armed = (trigger: Kinds["trigger"]) => trigger.repeat || !trigger.fired;
  const next = triggers.find((trigger) => armed(trigger) && trigger.at > clock.filled);
  const drift = records.get("drift", clock.id);
  return (
    <ClockRow clock={clock} number={number} next={next && `trigger\u00a0at\u00a0${next.at}`}>
      {drift && (
        <p>
          It ticks by itself in <TimeLeft of={drift} />.
        </p>
      )}
      {triggers.length > 0 && (
        <ul class="list small">
          {triggers.map((trigger) => (
            <li key={trigger.id} class={armed(trigger) ? "" : "muted"}>
              <strong>At {trigger.at}</strong>
              <span class="grow">{trigger.words.join(" · ")}</span>
              {!armed(trigger) && <span class="chip">Fired</span>}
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
      {!scars.length && <p class="empty">The community has no Scars.</p>}
      <ul class="list">
        {scars.map((scar) => (
          <ListItem key={scar.id} title={scar.text} note={originOf(scar)}>
            <CommandButton about={scar.text} command={{ type: "scar.remove", scar: scar.id }}>
              Heal
            </CommandButton>
          </ListItem>
        ))}
      </ul>
      <Correction
        label="Scar limit"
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
    <CommandForm command={text.trim() && { type: "scar.add", text, cause }} submit="Add it">
      <TextField label="What was lost, in a line" {...field("text")} />
      <TextField label="Its cause (optional)" hint="the flood" {...field("cause")} />
    </CommandForm>
  );
}
