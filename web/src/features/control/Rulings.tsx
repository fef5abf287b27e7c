import { useState } from "preact/hooks";
import { type Kinds, useClient, useStored } from "../../connection";
import { tr } from "../../i18n";
import { CommandButton, Confirm, Opener } from "../../widgets";
import { TextField, Toggle } from "../../widgets/fields";
import { CommandForm } from "../../widgets/forms";
import { TextForm } from "../../widgets/TextForm";

type Ruling = Kinds["ruling"];

export function Rulings() {
  const { records, me } = useClient();
  const [open, setOpen] = useState(false);
  const [seen, setSeen] = useStored<string[]>("rulings-seen", []);
  const rulings = records.all("ruling").reverse();
  const mark = ({ id, at }: Ruling) => `${id} ${at}`;
  const fresh = rulings.filter(
    (each) => each.by_seat !== me.id && !seen.includes(mark(each)),
  ).length;
  const toggle = (to: boolean) => {
    setSeen(rulings.map(mark));
    setOpen(to);
  };
  return (
    <Opener wide title={tr("Rulings")} badge={fresh} state={[open, toggle]}>
      <NewRuling />
      {!rulings.length && (
        <p class="empty">{tr("Write an answer here once, and every GM gives the same one.")}</p>
      )}
      <ul class="list">
        {rulings.map((ruling) => (
          <RulingRow key={ruling.id} ruling={ruling} />
        ))}
      </ul>
    </Opener>
  );
}

function NewRuling() {
  const [published, setPublished] = useState(false);
  return (
    <TextForm
      staysOpen
      draft="ruling"
      label={tr("A new ruling")}
      command={(text) => ({ type: "ruling.write", text, published })}
      submit={tr("Write it down")}
    >
      <Toggle label={tr("Publish it to the players")} value={published} onChange={setPublished} />
    </TextForm>
  );
}

function RulingRow({ ruling }: { ruling: Ruling }) {
  const { id, text, published, by } = ruling;
  return (
    <li>
      <span class="grow prose">
        {text}
        <small>
          {by} · {published ? tr("published") : tr("GMs only")}
        </small>
      </span>
      <CommandButton
        class="small"
        command={{ type: "ruling.edit", ruling: id, was: text, published: !published }}
      >
        {published ? tr("Withdraw") : tr("Publish")}
      </CommandButton>
      <Opener class="plain small" title={tr("Reword a ruling")} button={tr("Edit")}>
        <Reword ruling={ruling} />
      </Opener>
    </li>
  );
}

function Reword({ ruling }: { ruling: Ruling }) {
  const [was] = useState(ruling.text);
  const [text, setText] = useState(ruling.text);
  return (
    <CommandForm
      command={text.trim() && { type: "ruling.edit", ruling: ruling.id, was, text }}
      submit={tr("Save")}
    >
      {was !== ruling.text && (
        <p class="warning">
          {tr("{name} has just changed it to: {text}", { name: ruling.by, text: ruling.text })}
        </p>
      )}
      <TextField long label={tr("The ruling")} value={text} onChange={setText} />
      <Confirm
        question={tr("Strike out this ruling?")}
        loses={tr("It goes from every console and phone.")}
        class="grave"
        command={{ type: "ruling.remove", ruling: ruling.id }}
      >
        {tr("Strike it out")}
      </Confirm>
    </CommandForm>
  );
}
