import { useEffect, useState } from "preact/hooks";
import { useClient } from "../../connection";
import { tr, trc } from "../../i18n";
import { Button, CommandButton, Opener } from "../../widgets";
import { TextField } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";
import { Halt } from "./Halt";

export function StopGame() {
  const [text, setText] = useState("");

  return (
    <Opener
      class="grave"
      title={tr("Stop the game")}
      label={tr("Stop the game")}
      icon="stop"
      button={trc("stop the game", "Stop")}
    >
      <CommandForm
        command={{ type: "game.halt", text: text.trim() || undefined }}
        submit={tr("Stop everything")}
      >
        <p>{tr("This pauses the game, and covers every phone and the projector with a notice.")}</p>
        <TextField
          long
          label={tr("The notice (optional)")}
          hint={tr("Please stop playing, and listen to the GMs.")}
          value={text}
          onChange={setText}
        />
      </CommandForm>
    </Opener>
  );
}

/** A GM may need the console behind it, so here alone the notice can be put aside. */
export function ConsoleHalt() {
  const { records, game } = useClient();
  const halt = records.one("halt");
  const [hidden, setHidden] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new notice covers it again
  useEffect(() => setHidden(false), [halt?.text]);
  if (!halt) return null;
  const buttons = (
    <>
      <CommandButton command={{ type: "halt.lift" }}>{tr("Take the notice down")}</CommandButton>
      {game.status === "paused" && (
        <CommandButton command={{ type: "halt.lift", resume: true }}>{tr("Play on")}</CommandButton>
      )}
    </>
  );
  return hidden ? (
    <div class="warning row">
      <span class="grow">{tr("Every screen shows: {text}", { text: halt.text })}</span>
      {buttons}
    </div>
  ) : (
    <Halt>
      <div class="row fill">
        <Button onClick={() => setHidden(true)}>{tr("Use the console")}</Button>
        {buttons}
      </div>
    </Halt>
  );
}
