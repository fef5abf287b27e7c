import { tr, trc } from "../../i18n";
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
        <NameField
          label={tr("Headline, up to {most} characters", { most: NAME_LENGTH })}
          {...field("headline")}
        />
        <TextField long label={trc("article", "The story")} {...field("text")} />
        <p class="muted small">
          {tr("{count} of {most} characters", { count: draft.text.length, most: TEXT_LENGTH })}
        </p>
        <NameField
          label={tr("Byline (optional)")}
          hint={unsigned || tr("Unsigned")}
          {...field("byline")}
        />
      </div>
    </CommandForm>
  );
}
