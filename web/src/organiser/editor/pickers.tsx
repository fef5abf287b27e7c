/** The controls that show every choice at once. */

import { useRef } from "preact/hooks";
import { EMBLEMS } from "../../connection";
import { tr, trc } from "../../i18n";
import { Emblem, emblemPath } from "../../widgets";
import { Choice, Toggle } from "../../widgets/fields";
import { COLOURS } from "./blanks";
import { anchor, type InputProps, problemsAt, useEditor } from "./context";
import type { Offer } from "./inputs";
import { Notes } from "./Notes";
import { OwnEmblem } from "./OwnEmblem";
import type { Plain } from "./protocol";
import { listIn, textIn, valueAt, valuesIn } from "./shapes";

const EMBLEM_NAMES: Record<string, string> = {
  lantern: trc("emblem", "Lantern"),
  pick: trc("emblem", "Pick"),
  root: trc("emblem", "Root"),
  key: trc("emblem", "Key"),
  spear: trc("emblem", "Spear"),
  drop: trc("emblem", "Drop"),
  gear: trc("emblem", "Gear"),
  eye: trc("emblem", "Eye"),
  mushroom: trc("emblem", "Mushroom"),
  bell: trc("emblem", "Bell"),
  flame: trc("emblem", "Flame"),
  star: trc("emblem", "Star"),
  dagger: trc("emblem", "Dagger"),
  mask: trc("emblem", "Mask"),
  skull: trc("emblem", "Skull"),
};

export function Ticks({ field, value, path, set, options }: InputProps & { options: Offer[] }) {
  const ticked = listIn(value);
  const toggle = (option: Offer) =>
    set(
      options
        .filter((each) => (each === option) !== ticked.includes(each.value))
        .map((each) => each.value),
    );
  return (
    <fieldset id={anchor(path)} class="setting whole">
      <legend>{field.label}</legend>
      <div class="ticks">
        {options
          .filter((option) => option.offered || ticked.includes(option.value))
          .map((option) => (
            <Toggle
              key={option.value}
              label={option.label}
              value={ticked.includes(option.value)}
              onChange={() => toggle(option)}
            />
          ))}
      </div>
      <Notes help={field.help} problems={problemsAt(useEditor(), path)} />
    </fieldset>
  );
}

export function ColourInput({ field, value, path, set }: InputProps) {
  const colour = String(value).toLowerCase();
  const own = (field.shape as Plain).swatches;
  const swatches: Record<string, string> = own ?? COLOURS;
  return (
    <div id={anchor(path)} class="setting whole">
      <div class="row swatches">
        <Choice
          label={field.label}
          value={colour}
          options={Object.keys(swatches)}
          onChange={set}
          show={(each) => (
            <>
              <span class="swatch" style={{ background: each }} />
              <span class={own ? "swatch-name" : "unseen"}>{swatches[each]}</span>
            </>
          )}
        />
        <label class="row">
          {trc("colour", "Or any")}
          <input
            type="color"
            aria-label={tr("Or any colour")}
            value={/^#[0-9a-f]{6}$/.test(colour) ? colour : "#000000"}
            onInput={(event) => set(event.currentTarget.value)}
          />
        </label>
      </div>
      <Notes help={field.help} problems={problemsAt(useEditor(), path)} />
    </div>
  );
}

export function EmblemInput({ field, value, path, set }: InputProps) {
  const editor = useEditor();
  const { name, colour } = valuesIn(path.slice(0, -1).reduce(valueAt, editor.scenario));
  // It stays among the choices, so that trying one of ours does not lose it.
  const own = useRef<string[]>([]);
  if (emblemPath(String(value)) === value && value) own.current = [String(value)];
  return (
    <div id={anchor(path)} class="setting whole">
      <div class="row swatches">
        <Choice
          label={field.label}
          value={String(value)}
          options={[...Object.keys(EMBLEMS), ...own.current]}
          onChange={set}
          show={(emblem) => (
            <>
              <Emblem of={{ emblem, colour: "currentColor" }} />
              <span class="unseen">{EMBLEM_NAMES[emblem] ?? trc("emblem", "Your own")}</span>
            </>
          )}
        />
        <OwnEmblem
          faction={{ name: textIn(name), colour: textIn(colour) || "currentColor" }}
          onChoose={set}
        />
      </div>
      <Notes help={field.help} problems={problemsAt(editor, path)} />
    </div>
  );
}
