import { type Command, useClient } from "../../connection";
import { tr } from "../../i18n";
import { Opener } from "../../widgets";
import { Choice, NameField, TextField } from "../../widgets/fields";
import { CommandForm, useStoredForm } from "../../widgets/forms";

const OWN = "";

export function EndGame({
  words = tr("End game…"),
  primary,
}: {
  words?: string;
  primary?: boolean;
}) {
  return (
    <Opener title={tr("End the game")} button={words} class={primary ? "primary" : ""}>
      <Endings />
    </Opener>
  );
}

function Endings() {
  const { records } = useClient();
  const [draft, field] = useStoredForm("ending", {
    choice: records.one("possible_ending") ? null : (OWN as string | null),
    title: "",
    text: "",
  });
  const { choice, title, text } = draft;
  let command: Command | null = choice ? { type: "game.end", ending: choice } : null;
  if (choice === OWN && title.trim()) command = { type: "game.end", title, text };
  const show = (id: string) => {
    const ending = records.get("possible_ending", id);
    if (!ending) return <strong>{tr("An ending of your own")}</strong>;
    return (
      <>
        <strong>{ending.title}</strong>
        <small>{ending.when}</small>
        {id === choice && <span class="prose">{ending.text}</span>}
      </>
    );
  };
  return (
    <CommandForm command={command} submit={tr("End the game")}>
      <Choice
        bare
        class="long"
        label={tr("Ending")}
        options={[...records.all("possible_ending").map((each) => each.id), OWN]}
        show={show}
        {...field("choice")}
      />
      {choice === OWN && (
        <>
          <NameField label={tr("Title")} {...field("title")} />
          <TextField long label={tr("How it ends")} {...field("text")} />
        </>
      )}
    </CommandForm>
  );
}
