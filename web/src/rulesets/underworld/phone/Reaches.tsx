import { useClient } from "../../../connection/hooks";
import { FactionBrief, OwnPart } from "../../../features/factions/Brief";
import { Teammates } from "../../../features/seats/Teammates";
import { Section } from "../../../widgets/Card";
import { Flag } from "../../../widgets/Emblem";
import { Mark } from "../marks";
import { ATTITUDES, MODES, useLore } from "../terms";

const TONES = { friendly: "good", neutral: "", hostile: "danger", war: "danger" };

/** Who else is down here, and what they think of this crew. */
export function Reaches() {
  const { records, me } = useClient();
  const lore = useLore();
  const chip = (other: string, usual: keyof typeof TONES) => {
    const attitude = records.get("tie", `${me.faction} ${other}`)?.attitude ?? usual;
    return (
      attitude !== "neutral" && <span class={`chip ${TONES[attitude]}`}>{ATTITUDES[attitude]}</span>
    );
  };
  const [rivals, crews] = [records.all("rival"), records.all("faction")];
  return (
    <>
      <OwnPart />
      <FactionBrief faction={me.faction} />
      {rivals.length > 0 && (
        <Section title="The powers">
          <ul class="list">
            {rivals.map(({ id, name, text, attitude }) => (
              <li key={id}>
                <span class="grow">
                  {name} {chip(id, attitude)}
                  <small>{text}</small>
                </span>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {crews.length > 1 && (
        <Section title="The crews">
          <ul class="list">
            {crews.map((crew) => (
              <li key={crew.id}>
                <span class="grow">
                  <Flag of={crew} /> {chip(crew.id, "neutral")}
                  <small>
                    {[lore.name("types", crew.type), MODES[crew.mode]].filter(Boolean).join(" · ")}
                  </small>
                </span>
                <b>
                  <Mark of="rep" /> {records.get("renown", crew.id)?.rep} Rep
                </b>
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title="Our players">
        <Teammates />
      </Section>
    </>
  );
}
