import { NAME_LENGTH, NameField, TEXT_LENGTH, TextField } from "../../widgets/fields";
import type { FormState } from "../../widgets/forms";
import type { Article } from "./articles";
import "./press.css";

export type Draft = Pick<Article, "headline" | "text" | "byline">;

export const BLANK: Draft = { headline: "", text: "", byline: "" };

export function draftOf({ headline, text, byline }: Article): Draft {
  return { headline, text, byline };
}

/** The draft as a command's fields, once enough of it is written. */
export function finished({ headline, text, byline }: Draft) {
  return headline.trim() && text.trim() ? { headline, text, byline: byline.trim() || null } : null;
}

/** `unsigned` is the byline that an empty one stands for. */
export function ArticleFields(props: { form: FormState<Draft>; unsigned: string }) {
  const [draft, field] = props.form;
  return (
    <div class="stack article-fields">
      <NameField label={`Headline, up to ${NAME_LENGTH} characters`} {...field("headline")} />
      <TextField long label="The story" {...field("text")} />
      <p class="muted small">
        {draft.text.length} of {TEXT_LENGTH} characters
      </p>
      <NameField
        label="Byline (optional)"
        hint={props.unsigned || "Unsigned"}
        {...field("byline")}
      />
    </div>
  );
}
