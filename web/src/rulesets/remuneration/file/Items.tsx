import { useState } from "preact/hooks";
import { useClient } from "../../../connection/hooks";
import { CommandButton, CommandForm } from "../../../widgets/buttons";
import { Confirm } from "../../../widgets/Confirm";
import { Opener } from "../../../widgets/Dialog";
import { Choice, NAME_LENGTH, TextField } from "../../../widgets/fields";
import { Picks } from "../../../widgets/Picks";
import { titled } from "../../../widgets/words";
import type { Item } from "../protocol";
import { type File, isUp, RANGES, reach, staffOf } from "../terms";

export function ItemButton(props: { file: File; item: Item; handled: boolean }) {
  const { item } = props;
  const words = (
    <>
      <b>{item.name}</b> {item.useless && <span class="stamp">Useless</span>}
      <small>{[reach(item), item.text].filter(Boolean).join(". ")}</small>
    </>
  );
  return props.handled ? (
    <Opener class="plain" title={item.name} button={words}>
      {(close) => <Handle {...props} onDone={close} />}
    </Opener>
  ) : (
    words
  );
}

function Handle({ file, item, onDone }: { file: File; item: Item; onDone: () => void }) {
  const { records, me } = useClient();
  const it = { seat: file.seat, item: item.id };
  const isGuide = me.role === "gm";
  const others = staffOf(records, isGuide ? null : file.badge.faction).filter(
    (each) => isUp(each) && each.id !== file.seat,
  );
  return (
    <>
      {item.text && <p class="prose">{item.text}</p>}
      {item.sort !== "thing" && (
        <CommandButton
          command={{ type: "item.equip", ...it, equipped: !item.equipped }}
          onDone={onDone}
        >
          {item.equipped ? "Stow it among the Things" : "Equip it"}
        </CommandButton>
      )}
      {isGuide && (
        <CommandButton
          command={{ type: "item.mark", ...it, useless: !item.useless }}
          onDone={onDone}
        >
          {item.useless ? "Mend it" : "Make it useless"}
        </CommandButton>
      )}
      <Confirm
        question={`Drop ${item.name}?`}
        loses="It leaves the manifest, and only the Guide can bring it back."
        yes="Drop it"
        class="grave"
        command={{ type: "item.drop", ...it }}
        onDone={onDone}
      >
        Drop it, or use it up
      </Confirm>
      <div class="pairs">
        {others.map(({ id, name }) => (
          <CommandButton key={id} command={{ type: "item.give", ...it, to: id }} onDone={onDone}>
            Give to {name}
          </CommandButton>
        ))}
      </div>
    </>
  );
}

export function AddItem({ file }: { file: File }) {
  return (
    <Opener title="Pick something up">{(close) => <Found file={file} onDone={close} />}</Opener>
  );
}

function Found({ file, onDone }: { file: File; onDone: () => void }) {
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const [sort, setSort] = useState<Item["sort"]>("thing");
  const [ranges, setRanges] = useState<Item["ranges"]>(["adjacent"]);
  const goods = { name, text, sort, ranges: sort === "tool" ? ranges : [] };
  return (
    <CommandForm
      command={name.trim() ? { type: "item.add", seat: file.seat, goods } : null}
      submit="Add it to the manifest"
      onDone={onDone}
    >
      <TextField label="What it is" most={NAME_LENGTH} value={name} onChange={setName} />
      <Choice label="It is a" options={["thing", "tool", "suit"]} value={sort} onChange={setSort} />
      {sort === "tool" && (
        <Picks
          label="Its ranges"
          options={RANGES}
          show={titled}
          value={ranges}
          onChange={setRanges}
        />
      )}
      <TextField label="A note, if you like" value={text} onChange={setText} />
    </CommandForm>
  );
}
