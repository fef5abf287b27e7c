import { useLink } from "../connection/hooks";
import { Card } from "../widgets/Card";
import { Flag } from "../widgets/Emblem";

export function Afterwards() {
  const { records } = useLink();
  const briefs = records.all("brief").filter((brief) => brief.secret_goal);
  return briefs.length ? (
    <Card kicker="Ask each faction how it fared">
      {briefs.map(({ id, secret_goal }) => (
        <p key={id}>
          <strong>
            <Flag of={records.get("banner", id) ?? records.get("faction", id)} />
          </strong>{" "}
          {secret_goal}
        </p>
      ))}
    </Card>
  ) : null;
}
