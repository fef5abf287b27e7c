import { NAME_LENGTH, NameField, TEXT_LENGTH, TextField } from "../../widgets/fields";
import { CommandForm, useStoredForm } from "../../widgets/forms";
import type { Article } from "./articles";
import "./press.css";

type Draft = Pick<Article, "headline" | "text" | "byline">;

const BLANK: Draft = { headline: "", text: "", byline: "" };

interface Props {
  /** The key under which it is kept until it is sent. */
  draft: string;
  from?: Draft;
  /** The byline that an empty one stands for. */
  unsigned?: string;
  command:
    | { type: "article.submit"; publish?: true }
    | { type: "article.publish"; article: string };
  submit: string;
  onDone?: () => void;
}

export function ArticleForm({ from = BLANK, unsigned, command, ...form }: Props) {
  const { headline, text, byline } = from;
  const [draft, field] = useStoredForm(form.draft, { headline, text, byline });
  const written = { ...command, ...draft, byline: draft.byline.trim() || null };
  return (
    <CommandForm {...form} command={draft.headline.trim() && draft.text.trim() && written}>
      <div class="stack article-fields">
        <NameField label={`Headline, up to ${NAME_LENGTH} characters`} {...field("headline")} />
        <TextField long label="The story" {...field("text")} />
        <p class="muted small">
          {draft.text.length} of {TEXT_LENGTH} characters
        </p>
        <NameField label="Byline (optional)" hint={unsigned || "Unsigned"} {...field("byline")} />
      </div>
    </CommandForm>
  );
}
