import { useClient } from "../../../connection";
import { tr } from "../../../i18n";
import { CommandButton, Confirm, Opener } from "../../../widgets";
import { Choice, NameField, optionsIn, Picks, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import type { Item } from "../protocol";
import { type File, othersUp, RANGES, reach } from "../terms";

export function ItemButton(props: { file: File; item: Item; editable: boolean }) {
  const { item } = props;
  const words = (
    <>
      <b>{item.name}</b> {item.useless && <span class="stamp">{tr("Useless")}</span>}
      <small class="subtext">{[reach(item), item.text].filter(Boolean).join(". ")}</small>
    </>
  );
  return props.editable ? (
    <Opener class="plain" title={item.name} button={words}>
      <ItemMoves {...props} />
    </Opener>
  ) : (
    words
  );
}

function ItemMoves({ file, item }: { file: File; item: Item }) {
  const { records, me } = useClient();
  const it = { seat: file.seat, item: item.id };
  const isGuide = me.role === "gm";
  const others = othersUp(records, file, isGuide ? null : file.badge.faction);
  return (
    <>
      {item.text && <p class="prose">{item.text}</p>}
      {item.sort !== "thing" && (
        <CommandButton closes command={{ type: "item.equip", ...it, equipped: !item.equipped }}>
          {item.equipped ? tr("Stow it among the Things") : tr("Equip it")}
        </CommandButton>
      )}
      {isGuide && (
        <CommandButton closes command={{ type: "item.mark", ...it, useless: !item.useless }}>
          {item.useless ? tr("Mend it") : tr("Make it useless")}
        </CommandButton>
      )}
      <Confirm
        closes
        question={tr("Drop {item}?", { item: item.name })}
        loses={tr("It leaves the manifest, and only the Guide can bring it back.")}
        yes={tr("Drop it")}
        class="grave"
        command={{ type: "item.drop", ...it }}
      >
        {tr("Drop it, or use it up")}
      </Confirm>
      <div class="pairs">
        {others.map(({ id, name }) => (
          <CommandButton closes key={id} command={{ type: "item.give", ...it, to: id }}>
            {tr("Give to {character}", { character: name })}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

const SORTS: Record<Item["sort"], string> = {
  thing: tr("Thing"),
  tool: tr("Tool"),
  suit: tr("Suit"),
};

export function NewItemForm({ file }: { file: File }) {
  const [{ name, text, sort, ranges }, field] = useForm({
    name: "",
    text: "",
    sort: "thing" as Item["sort"],
    ranges: ["adjacent"] as Item["ranges"],
  });
  const goods = { name, text, sort, ranges: sort === "tool" ? ranges : [] };
  return (
    <CommandForm
      command={name.trim() && { type: "item.add", seat: file.seat, goods }}
      submit={tr("Add it to the manifest")}
    >
      <NameField label={tr("What it is")} {...field("name")} />
      <Choice label={tr("Its kind")} options={optionsIn(SORTS)} {...field("sort")} />
      {sort === "tool" && (
        <Picks label={tr("Its ranges")} options={optionsIn(RANGES)} {...field("ranges")} />
      )}
      <TextField label={tr("A note, if you like")} {...field("text")} />
    </CommandForm>
  );
}
