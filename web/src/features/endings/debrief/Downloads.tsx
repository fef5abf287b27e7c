import { tr, trc } from "../../../i18n";
import { Card, csvSeparator, LinkButton } from "../../../widgets";
import { Choice, optionsIn } from "../../../widgets/fields";
import { useForm } from "../../../widgets/forms";

const GOALS = {
  revealed: tr("Those revealed"),
  all: trc("goals", "All"),
  none: trc("goals", "None"),
};

/** For the organiser and the GMs. `under` and `query` lead to the asker's own routes. */
export function Downloads({ under, query }: { under: string; query: Record<string, string> }) {
  const [{ goals }, field] = useForm({ goals: "revealed" as keyof typeof GOALS });
  const to = (file: string, more = {}) =>
    `/api/v1${under}/${file}?${new URLSearchParams({ ...query, ...more })}`;
  return (
    <div class="debrief-tiles">
      <Card title={tr("To pass around")}>
        <p class="muted">
          {tr(
            "The PDF tells what the factions did in secret. It holds no safety calls, notes, ballots or codes.",
          )}
        </p>
        <Choice
          label={tr("Secret goals in the PDF")}
          options={optionsIn(GOALS)}
          {...field("goals")}
        />
        <p>
          <LinkButton class="primary" href={to("debrief.pdf", { goals })}>
            {tr("Debrief as a PDF")}
          </LinkButton>
        </p>
      </Card>
      <Card title={tr("To keep to yourself")}>
        <p class="muted">
          {tr(
            "The log is everything that happened, with people’s names, safety calls, notes and secret ballots.",
          )}
        </p>
        <p class="row">
          <a class="button" href={to("log.csv", { separator: csvSeparator() })}>
            {tr("Log as CSV")}
          </a>
          <a class="button" href={to("log.json")}>
            {tr("Log as JSON")}
          </a>
        </p>
      </Card>
    </div>
  );
}

export function whoMayRead(shared: boolean): string {
  return shared
    ? tr("Players can read this too, without hidden clocks or goals that are not yet revealed.")
    : tr(
        "Only the organiser and the GMs can read this. After the end, a GM’s console can reveal the goals, open the debrief to players and play the replay.",
      );
}
