import { useClient } from "../../connection";
import { tr } from "../../i18n";
import { Card, Flag, Icon } from "../../widgets";

export function FactionBrief({ faction }: { faction: string | null }) {
  const { records } = useClient();
  const crew = records.get("faction", faction);
  const known = records.get("banner", crew?.banner) ?? crew;
  const brief = records.get("brief", known?.id);
  if (!brief?.text && !brief?.secret_goal) return null;
  return (
    <Card kicker={<Flag of={known} />} title={known?.motto}>
      <p class="prose">{brief.text}</p>
      <Goal name={tr("Secret goal")} text={brief.secret_goal} />
    </Card>
  );
}

function OwnPart() {
  const { records, seat } = useClient();
  const part = records.get("part", seat);
  if (!part) return null;
  return (
    <Card kicker={tr("You are")} title={part.name}>
      {part.public && <p class="muted">{tr("Everyone knows: {text}", { text: part.public })}</p>}
      <p class="prose">{part.about}</p>
      <Goal name={tr("Your own goal")} text={part.goal} />
    </Card>
  );
}

export function Goal({ name, text }: { name: string; text: string }) {
  return text ? (
    <p class="goal prose">
      <strong>
        <Icon name="lock" /> {name}.
      </strong>{" "}
      {text}
    </p>
  ) : null;
}

/** This player's own part, and their faction's brief. */
export function Briefing() {
  return (
    <>
      <OwnPart />
      <FactionBrief faction={useClient().me.faction} />
    </>
  );
}
