import { useClient } from "../../../connection";
import { Briefing } from "../../../features/factions/Brief";
import { Teammates } from "../../../features/seats/Teammates";
import { tr } from "../../../i18n";
import { dotted, Flag, ListSection, Section } from "../../../widgets";
import { Mark } from "../marks";
import { ATTITUDES, MODES, repCount, useLore } from "../terms";

const TONES = { friendly: "good", neutral: "", hostile: "danger", war: "danger" };

/** The rivals and the other crews, and their attitudes to this crew. */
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
      <Briefing />
      <ListSection title={tr("The powers")}>
        {rivals.map(({ id, name, text, attitude }) => (
          <li key={id}>
            <span class="grow">
              {name} {chip(id, attitude)}
              <small>{text}</small>
            </span>
          </li>
        ))}
      </ListSection>
      {crews.length > 1 && (
        <ListSection title={tr("The crews")}>
          {crews.map((crew) => (
            <li key={crew.id}>
              <span class="grow">
                <Flag of={crew} /> {chip(crew.id, "neutral")}
                <small>{dotted(lore.name("types", crew.type), MODES[crew.mode])}</small>
              </span>
              <b>
                <Mark of="rep" /> {repCount(records.get("renown", crew.id)?.rep ?? 0)}
              </b>
            </li>
          ))}
        </ListSection>
      )}
      <Section title={tr("Our players")}>
        <Teammates />
      </Section>
    </>
  );
}
