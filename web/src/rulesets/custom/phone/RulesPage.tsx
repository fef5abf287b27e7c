import { useClient } from "../../../connection";
import { Rules } from "../../../features/control/Rules";
import { tr } from "../../../i18n";
import { Prose, SectionIfAny } from "../../../widgets";
import { dotted } from "../../../widgets/words";
import { ActionRules } from "../marks";
import { isForASecretGroup } from "../terms";

/** A secret group's actions are left out. They are under "In private". */
export function RulesPage() {
  const { records } = useClient();
  const counters = records.all("counter_type");
  const actions = records.all("action_type").filter(({ id }) => !isForASecretGroup(records, id));
  return (
    <>
      <Rules />
      <SectionIfAny title={tr("Counters")}>
        {counters.map(({ id, name, text, terms }) => (
          <details key={id} class="rule">
            <summary>{name}</summary>
            <div class="stack tight">
              {text && <Prose text={text} />}
              <p class="muted small">{dotted(...terms)}</p>
            </div>
          </details>
        ))}
      </SectionIfAny>
      <SectionIfAny title={tr("Actions")}>
        {actions.map((action) => (
          <details key={action.id} class="rule">
            <summary>{action.name}</summary>
            <ActionRules action={action} />
          </details>
        ))}
      </SectionIfAny>
    </>
  );
}
