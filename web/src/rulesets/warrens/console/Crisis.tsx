import { type Command, type Kinds, useClient, usePreview } from "../../../connection";
import { RequestCard } from "../../../features/control/RequestCard";
import { EndGame } from "../../../features/endings/EndGame";
import { tr } from "../../../i18n";
import { Opener } from "../../../widgets";
import { Select, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";

type Crisis = Kinds["crisis"];

export function CrisisCard({ crisis }: { crisis: Crisis }) {
  const ends = crisis.suggested === "ending";
  return (
    <RequestCard tone="danger" kicker={tr("The game goes on until you choose")}>
      <p class="muted">
        {ends
          ? tr("It is the last season, so an ending is suggested.")
          : tr("It is too early for the end, so a crisis is suggested.")}
      </p>
      <div class="row ruling-foot">
        <EndGame primary={ends} />
        <Opener
          class={ends ? "" : "primary"}
          title={tr("Weather a crisis")}
          button={tr("Weather a crisis…")}
        >
          <Weather crisis={crisis} />
        </Opener>
      </div>
    </RequestCard>
  );
}

function Weather({ crisis }: { crisis: Crisis }) {
  const { records } = useClient();
  const [{ site, text }, field] = useForm({ site: "", text: "" });
  const command: Command = { type: "crisis.weather", crisis: crisis.id, site: site || null, text };
  const preview = usePreview(command);
  return (
    <CommandForm
      command={command}
      submit={tr("Bring on the crisis")}
      note={<p class="muted small will-happen">{preview?.ok && preview.lines.join(" ")}</p>}
    >
      <Select
        label={tr("The site that is lost")}
        none={tr("The most exposed")}
        options={records.standingSites()}
        {...field("site")}
      />
      {records.get("clock", crisis.id) && (
        <TextField label={tr("The Scar, in a line (optional)")} {...field("text")} />
      )}
    </CommandForm>
  );
}
