import { useClient, useStored } from "../../connection/hooks";
import type { Command } from "../../connection/protocol";
import { CommandForm } from "../../widgets/buttons";
import { Opener } from "../../widgets/Dialog";
import { Choice, NAME_LENGTH, TextField } from "../../widgets/fields";

const OWN = "";

export function EndGame({ words = "End game…", primary }: { words?: string; primary?: boolean }) {
  return (
    <Opener title="End the game" button={words} class={primary ? "primary" : ""}>
      {(close) => <Endings close={close} />}
    </Opener>
  );
}

function Endings({ close }: { close: () => void }) {
  const { records } = useClient();
  const [draft, setDraft] = useStored("ending", {
    choice: records.one("possible_ending") ? null : (OWN as string | null),
    title: "",
    text: "",
  });
  const { choice, title, text } = draft;
  let command: Command | null = choice ? { type: "game.end", ending: choice } : null;
  if (choice === OWN && title.trim()) command = { type: "game.end", title, text };
  const show = (id: string) => {
    const ending = records.get("possible_ending", id);
    if (!ending) return <strong>An ending of your own</strong>;
    return (
      <>
        <strong>{ending.title}</strong>
        <small>{ending.when}</small>
        {id === choice && <span class="prose">{ending.text}</span>}
      </>
    );
  };
  return (
    <CommandForm command={command} submit="End the game" onDone={close}>
      <Choice
        bare
        class="long"
        label="Ending"
        options={[...records.all("possible_ending").map((each) => each.id), OWN]}
        show={show}
        value={choice}
        onChange={(chosen) => setDraft({ ...draft, choice: chosen })}
      />
      {choice === OWN && (
        <>
          <TextField
            label="Title"
            most={NAME_LENGTH}
            value={title}
            onChange={(typed) => setDraft({ ...draft, title: typed })}
          />
          <TextField
            long
            label="How it ends"
            value={text}
            onChange={(typed) => setDraft({ ...draft, text: typed })}
          />
        </>
      )}
    </CommandForm>
  );
}
