import { type Command, type Kinds, useClient, usePreview } from "../../../connection";
import { RequestCard } from "../../../features/control/RequestCard";
import { EndGame } from "../../../features/endings/EndGame";
import { Opener } from "../../../widgets";
import { Select, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import { standingSites } from "../terms";

type Crisis = Kinds["crisis"];

export function CrisisCard({ crisis }: { crisis: Crisis }) {
  const ends = crisis.suggested === "ending";
  return (
    <RequestCard tone="danger" kicker="The game goes on until you choose">
      <p class="muted">
        {ends
          ? "It is the last season, so an ending is suggested."
          : "It is too early for the end, so a crisis is suggested."}
      </p>
      <div class="row ruling-foot">
        <EndGame primary={ends} />
        <Opener class={ends ? "" : "primary"} title="Weather a crisis" button="Weather a crisis…">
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
  const standing = standingSites(records);
  return (
    <CommandForm
      command={command}
      submit="Bring on the crisis"
      note={<p class="muted small will-happen">{preview?.ok && preview.lines.join(" ")}</p>}
    >
      <Select
        label="The site that is lost"
        none="The most exposed"
        options={standing}
        {...field("site")}
      />
      {records.get("clock", crisis.id) && (
        <TextField label="The Scar, in a line (optional)" {...field("text")} />
      )}
    </CommandForm>
  );
}
