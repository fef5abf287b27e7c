import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useClient, usePreview } from "../../../connection/hooks";
import type { Command, Kinds } from "../../../connection/protocol";
import { EndGame } from "../../../features/endings/EndGame";
import { CommandForm } from "../../../widgets/buttons";
import { Card } from "../../../widgets/Card";
import { Opener } from "../../../widgets/Dialog";
import { Select, TextField } from "../../../widgets/fields";

type Crisis = Kinds["crisis"];

export function CrisisCard({ crisis, aside }: { crisis: Crisis; aside: ComponentChildren }) {
  const ends = crisis.suggested === "ending";
  return (
    <Card
      tone="danger"
      kicker="The game goes on until you choose"
      aside={aside}
      title={crisis.name}
    >
      <p class="muted">
        {ends
          ? "It is the last season, so an ending is suggested."
          : "It is too early for the end, so a crisis is suggested."}
      </p>
      <div class="row ruling-foot">
        <EndGame primary={ends} />
        <Opener class={ends ? "" : "primary"} title="Weather a crisis" button="Weather a crisis…">
          {() => <Weather crisis={crisis} />}
        </Opener>
      </div>
    </Card>
  );
}

function Weather({ crisis }: { crisis: Crisis }) {
  const { records } = useClient();
  const [site, setSite] = useState("");
  const [text, setText] = useState("");
  const command: Command = { type: "crisis.weather", crisis: crisis.id, site: site || null, text };
  const preview = usePreview(command);
  const standing = records.all("site").filter((each) => !each.destroyed && !each.hidden);
  return (
    <CommandForm
      command={command}
      submit="Bring on the crisis"
      note={<p class="muted small will-happen">{preview?.ok && preview.lines.join(" ")}</p>}
    >
      <Select
        label="The site that is lost"
        options={[
          ["", "The most exposed"],
          ...standing.map((each): [string, string] => [each.id, each.name]),
        ]}
        value={site}
        onChange={setSite}
      />
      {records.get("clock", crisis.id) && (
        <TextField label="The Scar, in a line (optional)" value={text} onChange={setText} />
      )}
    </CommandForm>
  );
}
