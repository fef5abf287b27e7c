import { LANGUAGE, tr } from "../i18n";
import { Select } from "../widgets/fields";
import type { ScenarioLanguage } from "./protocol";

/** The one that is chosen if it is offered, or else the page's own, or else the first. */
export function languageAmong(offered: ScenarioLanguage[], chosen?: string) {
  const named = (language?: string) => offered.find(({ id }) => id === language);
  return named(chosen) ?? named(LANGUAGE) ?? offered[0];
}

interface Props {
  offered: ScenarioLanguage[];
  value?: ScenarioLanguage;
  onChange: (language: string) => void;
}

/** A choice of the language to play in, which says if the story will not follow. */
export function GameLanguage(props: Props) {
  return (
    <>
      <LanguageField {...props} />
      <Untranslated language={props.value} />
    </>
  );
}

export function LanguageField({ offered, value, onChange }: Props) {
  // With none, they are still being fetched, and what is below should not jump.
  if (offered.length !== 1) {
    const label = tr("The game’s language");
    return <Select label={label} options={offered} value={value?.id} onChange={onChange} />;
  }
  if (LANGUAGE.startsWith("en")) return null;
  return <p class="muted small">{tr("This game can be played only in English.")}</p>;
}

export function Untranslated({ language }: { language?: ScenarioLanguage }) {
  if (!language || language.written_in === language.id) return null;
  return (
    <p class="muted small">
      {language.written_in === "en"
        ? tr("The screens and rules are translated, but the story’s own text stays in English.")
        : tr("The screens and rules are translated, but the story’s own text stays as written.")}
    </p>
  );
}
