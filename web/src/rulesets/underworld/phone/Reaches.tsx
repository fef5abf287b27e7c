import { useClient } from "../../../connection";
import { Briefing } from "../../../features/factions/Brief";
import { Teammates } from "../../../features/seats/Teammates";
import { tr } from "../../../i18n";
import { dotted, Flag, ListItem, ListSection, Section } from "../../../widgets";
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
          <ListItem key={id} title={name} beside={chip(id, attitude)} note={text} />
        ))}
      </ListSection>
      {crews.length > 1 && (
        <ListSection title={tr("The crews")}>
          {crews.map((crew) => (
            <ListItem
              key={crew.id}
              title={<Flag of={crew} />}
              beside={chip(crew.id, "neutral")}
              note={dotted(lore.name("types", crew.type), MODES[crew.mode])}
            >
              <b>
                <Mark of="rep" /> {repCount(records.get("renown", crew.id)?.rep ?? 0)}
              </b>
            </ListItem>
          ))}
        </ListSection>
      )}
      <Section title={tr("Our players")}>
        <Teammates />
      </Section>
    </>
  );
}
