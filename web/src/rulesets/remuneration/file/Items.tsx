import { useClient } from "../../../connection";
import { CommandButton, Confirm, Opener } from "../../../widgets";
import { Choice, NameField, Picks, TextField } from "../../../widgets/fields";
import { CommandForm, useForm } from "../../../widgets/forms";
import type { Item } from "../protocol";
import { type File, othersUp, RANGES, reach } from "../terms";

export function ItemButton(props: { file: File; item: Item; editable: boolean }) {
  const { item } = props;
  const words = (
    <>
      <b>{item.name}</b> {item.useless && <span class="stamp">Useless</span>}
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
          {item.equipped ? "Stow it among the Things" : "Equip it"}
        </CommandButton>
      )}
      {isGuide && (
        <CommandButton closes command={{ type: "item.mark", ...it, useless: !item.useless }}>
          {item.useless ? "Mend it" : "Make it useless"}
        </CommandButton>
      )}
      <Confirm
        closes
        question={`Drop ${item.name}?`}
        loses="It leaves the manifest, and only the Guide can bring it back."
        yes="Drop it"
        class="grave"
        command={{ type: "item.drop", ...it }}
      >
        Drop it, or use it up
      </Confirm>
      <div class="pairs">
        {others.map(({ id, name }) => (
          <CommandButton closes key={id} command={{ type: "item.give", ...it, to: id }}>
            Give to {name}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

export function AddItem({ file }: { file: File }) {
  return (
    <Opener title="Pick something up">
      <NewItemForm file={file} />
    </Opener>
  );
}

function NewItemForm({ file }: { file: File }) {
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
      submit="Add it to the manifest"
    >
      <NameField label="What it is" {...field("name")} />
      <Choice label="It is a" options={["thing", "tool", "suit"]} {...field("sort")} />
      {sort === "tool" && <Picks label="Its ranges" options={RANGES} {...field("ranges")} />}
      <TextField label="A note, if you like" {...field("text")} />
    </CommandForm>
  );
}
