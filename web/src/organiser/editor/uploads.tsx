/** A scenario's own pictures and music: the list of them all, and the slot under a field. */

import { useEffect, useState } from "preact/hooks";
import type { OwnUpload } from "../../features/media/protocol";
import { Uploads, type Wanted } from "../../features/media/Uploads";
import { tr } from "../../i18n";
import { anchor, type EditorState, type InputProps, problemsAt, useEditor } from "./context";
import { TextInput } from "./inputs";
import { Notes } from "./Notes";
import {
  listIn,
  type Path,
  type Shape,
  shapeAt,
  textIn,
  type Values,
  valuesIn,
  withKey,
} from "./shapes";
import { stepsTo } from "./summaries";

export function uploadsIn(scenario: Values) {
  return Object.entries(valuesIn(scenario.uploads)).map(([id, each]) => {
    const { file, title, width, height } = valuesIn(each);
    const isPicture = /\.(png|jpg)$/.test(textIn(file));
    return {
      id,
      file: encodeURIComponent(textIn(file)),
      medium: isPicture ? ("image" as const) : ("audio" as const),
      title: textIn(title) || id,
      width: Number(width) || 0,
      height: Number(height) || 0,
    };
  });
}

export function UploadList({ path }: InputProps) {
  const editor = useEditor();
  const wanted = namesIn(editor.form.table, editor.scenario, []).map(([name, at]) =>
    want(editor, name, at),
  );
  return (
    <div id={anchor(path)} class="setting whole">
      <Notes problems={problemsAt(editor, path)} />
      <Uploads
        uploads={uploadsIn(editor.scenario)}
        wanted={wanted}
        as={{ keep: (name, upload) => keep(editor, name, upload) }}
      />
    </div>
  );
}

/** With no name typed, an upload takes one that is free. */
export function UploadInput(props: InputProps) {
  const editor = useEditor();
  const { path, value, set } = props;
  const name = textIn(value) || freeName(editor, path);

  // Naming it and keeping it are two edits, and the second must be made to what the first gives.
  const [named, setNamed] = useState<OwnUpload>();
  useEffect(() => {
    if (!named || !value) return;
    setNamed(undefined);
    keep(editor, name, named);
  });
  const kept = (_: string, upload?: OwnUpload) => {
    if (value) return keep(editor, name, upload);
    set(name);
    setNamed(upload);
  };

  if (editor.keepsIds) return <TextInput {...props} />; // A game under way has its own uploads.
  return (
    <div class="whole stack tight">
      <TextInput {...props} />
      <Uploads
        slot
        uploads={uploadsIn(editor.scenario).filter((each) => each.id === name)}
        wanted={[want(editor, name, path)]}
        as={{ keep: kept }}
      />
    </div>
  );
}

function keep({ scenario, edit }: EditorState, name: string, upload?: OwnUpload): void {
  const uploads = withKey(valuesIn(scenario.uploads), name, upload);
  edit(withKey(scenario, "uploads", Object.keys(uploads).length ? uploads : undefined));
}

function want(editor: EditorState, name: string, path: Path): Wanted {
  const by = path[0] === "map" ? tr("the map") : (stepsTo(editor, path.slice(0, 2)).pop() ?? "");
  return { name, medium: isSound(path) ? "audio" : "image", by };
}

function isSound(path: Path): boolean {
  return path[path.length - 1] === "sound";
}

function freeName({ form, scenario }: EditorState, path: Path): string {
  const named = namesIn(form.table, scenario, []).map(([name]) => name);
  const taken = [...named, ...Object.keys(valuesIn(scenario.uploads))];
  const stem = path[0] === "map" ? "map" : isSound(path) ? "music" : "picture";
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Each upload that is asked for, and where. */
function namesIn(shape: Shape, value: unknown, path: Path): [name: string, Path][] {
  if (shape.kind === "upload") return textIn(value) ? [[textIn(value), path]] : [];
  if (shape.kind === "list") {
    return listIn(value).flatMap((each, index) => namesIn(shape.of, each, [...path, index]));
  }
  return Object.entries(valuesIn(value)).flatMap(([key, each]) => {
    const inner = shapeAt(shape, value, key);
    return inner ? namesIn(inner, each, [...path, key]) : [];
  });
}
