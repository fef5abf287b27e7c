import { tr, trc, trn } from "../../i18n";
import { type Problem, useEditor } from "./context";
import { ProblemCount } from "./Notes";
import type { EditorForm, Section } from "./protocol";
import { thingsIn } from "./references";
import { fieldOf, type Path } from "./shapes";

export const HEAD_COUNT: Section = {
  id: "head-count",
  label: tr("Head count"),
  help: tr(
    "Fit the seats to the people who are coming. Large factions split into crews, and the threats grow to match.",
  ),
  keys: [],
};

export const FORECAST: Section = { id: "forecast", label: tr("Forecast"), help: "", keys: [] };

/** The section that a path is in. The first takes whatever belongs in none. */
export function sectionOf(form: EditorForm, [key]: Path): Section {
  const own = form.sections.find((section) => section.keys.includes(String(key)));
  return own ?? (form.sections[0] as Section);
}

function withCount({ label: section }: Section, problems: Problem[]): string {
  if (!problems.length) return section;
  return problems.some((each) => !each.warning)
    ? trn("{section} ({count} to mend)", "{section} ({count} to mend)", problems.length, {
        section,
      })
    : trn("{section} ({count} to look at)", "{section} ({count} to look at)", problems.length, {
        section,
      });
}

interface Props {
  sections: Section[];
  current: Section;
  onSelect: (section: string) => void;
}

/** A column of buttons on a laptop, and a menu on a phone. */
export function Contents({ sections, current, onSelect }: Props) {
  const editor = useEditor();
  const { form, problems } = editor;
  const wrong = (section: Section) =>
    problems.filter(({ path }) => sectionOf(form, path) === section);
  const size = ({ keys: [first = ""] }: Section) =>
    fieldOf(form.table, first)?.shape.kind === "list" ? thingsIn(editor, first).length : 0;
  const select = (id: string) => {
    onSelect(id);
    window.scrollTo(0, 0);
  };
  return (
    <nav class="contents" aria-label={tr("The scenario’s sections")}>
      <select
        aria-label={trc("editor", "Section")}
        value={current.id}
        onChange={(event) => select(event.currentTarget.value)}
      >
        {sections.map((section) => (
          <option key={section.id} value={section.id}>
            {withCount(section, wrong(section))}
          </option>
        ))}
      </select>
      {sections.map((section) => (
        <button
          key={section.id}
          type="button"
          class={section === HEAD_COUNT ? "apart" : undefined}
          aria-current={section === current || undefined}
          onClick={() => select(section.id)}
        >
          <span class="grow">{section.label}</span>
          <ProblemCount of={wrong(section)} />
          {size(section) > 0 && <small aria-hidden="true">{size(section)}</small>}
        </button>
      ))}
    </nav>
  );
}
