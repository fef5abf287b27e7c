/** The control for each shape. */

import { tr } from "../../i18n";
import { AmountInput } from "./Amount";
import { type InputProps, useEditor } from "./context";
import { Entries, Rows } from "./Entries";
import { Group, Named } from "./groups";
import { InvalidValue } from "./InvalidValue";
import { ChoiceInput, FlagInput, NumberInput, optionsFor, TextInput } from "./inputs";
import { Keyed, ReferenceTicks } from "./keyed";
import { OwnNames } from "./OwnNames";
import { ColourInput, EmblemInput, Ticks } from "./pickers";
import { isValues, type Shape } from "./shapes";
import { UploadInput, UploadList } from "./uploads";

export function Input(props: InputProps) {
  const editor = useEditor();
  const { shape, label } = props.field;
  if (!fits(shape, props.value))
    return <InvalidValue {...props} label={label} fix={tr("Start it afresh")} />;
  switch (shape.kind) {
    case "text":
    case "prose":
      return <TextInput {...props} />;
    case "upload":
      return <UploadInput {...props} />;
    case "number":
      return <NumberInput {...props} />;
    case "amount":
      return <AmountInput {...props} lookup={shape.lookup} />;
    case "flag":
      return <FlagInput {...props} />;
    case "colour":
      return <ColourInput {...props} />;
    case "emblem":
      return <EmblemInput {...props} />;
    case "choice":
      return <ChoiceInput {...props} options={shape.options} />;
    case "reference":
      return <ChoiceInput {...props} options={optionsFor(editor, shape, props.path)} />;
    case "table":
    case "variants":
      return <Group {...props} shape={shape} />;
    case "named":
      if (props.path.join() === "uploads") return <UploadList {...props} />;
      if (shape.keyed_by) return <Keyed {...props} many={shape} reference={shape.keyed_by} />;
      return shape.own ? <OwnNames {...props} many={shape} /> : <Named {...props} many={shape} />;
    case "list":
      if (shape.ticks && shape.of.kind === "reference")
        return <ReferenceTicks {...props} many={shape} reference={shape.of} />;
      if (shape.of.kind === "choice") return <Ticks {...props} options={shape.of.options} />;
      return shape.of.kind === "table" || shape.of.kind === "variants" ? (
        <Entries {...props} many={shape} />
      ) : (
        <Rows {...props} many={shape} />
      );
    default:
      return (
        <InvalidValue
          {...props}
          label={tr("{field} (set only in the file)", { field: label })}
          fix={tr("Take it out")}
        />
      );
  }
}

function fits(shape: Shape, value: unknown): boolean {
  if (value === undefined) return true;
  if (shape.kind === "list") return Array.isArray(value);
  if (shape.kind === "amount") return !Array.isArray(value);
  if (shape.kind === "flag") return typeof value === "boolean";
  if (["table", "variants", "named"].includes(shape.kind)) return isValues(value);
  return typeof value !== "object";
}
