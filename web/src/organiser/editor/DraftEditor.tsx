import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fetchJson, useFetch } from "../../connection";
import { tr } from "../../i18n";
import { Forecast } from "../forecast/Forecast";
import { useTitle } from "../widgets";
import { Bar } from "./Bar";
import { Contents, FORECAST, HEAD_COUNT, sectionOf } from "./Contents";
import { AS_TYPED, EditorContext, type EditorState, problemsIn } from "./context";
import { Fields } from "./Fields";
import { asToml } from "./files";
import { HeadCount } from "./HeadCount";
import { Input } from "./Input";
import { PhoneBeside } from "./PhoneBeside";
import type { CheckResult, EditorForm } from "./protocol";
import { withRenamesFollowed } from "./references";
import { Sketch } from "./Sketch";
import { textIn, type Values, valuesIn } from "./shapes";
import type { Draft } from "./useDraft";
import { useReveal } from "./useReveal";

interface Props {
  draft: Draft;
  form: EditorForm;
  /** What the address called it: a draft's id, or a bundled scenario's name. */
  address: string;
}

export function DraftEditor({ draft, form, address }: Props) {
  const { scenario, autosaver, place, setPlace } = draft;
  const json = useMemo(() => ({ scenario }), [scenario]);
  const { result, dataFor } = useFetch<CheckResult>("/editor/check", { json, ...AS_TYPED });
  const checked = result?.ok ? result : undefined;
  const reveal = useReveal();

  const sections = [...form.sections, HEAD_COUNT, ...(form.simulated ? [FORECAST] : [])];
  const section = sections.find((each) => each.id === place.section) ?? sectionOf(form, []);
  const title = textIn(scenario.title).trim() || tr("Untitled");
  const id = autosaver.status === "untouched" ? address : autosaver.id;
  useLayoutEffect(() => {
    const query = id === address ? location.search : ""; // A reload copies it in the same language.
    history.replaceState(null, "", `/organiser/scenarios/${id}/${section.id}${query}`);
  }, [id, address, section]);
  useTitle(`${section.label} · ${title}`);

  const editor: EditorState = {
    form,
    scenario,
    problems: problemsIn(checked),
    remarks: checked?.remarks ?? [],
    opened: place.opened,
    open: (path) => {
      setPlace({ section: section.id, opened: path });
      if (typeof path[path.length - 1] === "number") reveal(path, "[aria-expanded]");
    },
    show: (path, focus) => {
      setPlace({ section: sectionOf(form, path).id, opened: path });
      reveal(path, focus);
    },
    edit: (next) => draft.edit(withRenamesFollowed(editor, next)),
    Input,
  };

  const [lastForecast, setLastForecast] = useState<Values>();
  const toml = async () => {
    const written = await validToml(scenario);
    if (written) setLastForecast(scenario);
    return written;
  };
  // Once shown it stays mounted, so that a forecast runs on while the scenario is changed.
  const forecasting = useRef(false);
  forecasting.current ||= section === FORECAST;
  const elsewhere = Object.keys(scenario).filter((key) => sectionOf(form, [key]) !== section);

  return (
    <EditorContext.Provider value={editor}>
      <Bar title={title} draft={draft} checked={checked} />
      <div class={form.phone ? "workbench with-phone" : "workbench"}>
        <Contents
          sections={sections}
          current={section}
          onSelect={(to) => setPlace({ section: to, opened: [] })}
        />
        <div class="stack editor-section">
          {section !== FORECAST && (
            <div>
              <h2>{section.label}</h2>
              <p class="muted">{section.help}</p>
            </div>
          )}
          {section.keys.includes("map") && <Sketch />}
          {section.keys.length > 0 && (
            <Fields
              key={section.id}
              table={form.table}
              only={section.keys}
              elsewhere={elsewhere}
              path={[]}
              value={scenario}
              set={(next) => editor.edit(valuesIn(next))}
            />
          )}
          {section === HEAD_COUNT &&
            (checked?.comes_to ? (
              <HeadCount now={checked.comes_to} />
            ) : (
              <p class="empty">
                {checked ? tr("Mend its problems first.") : tr("Checking the scenario…")}
              </p>
            ))}
          {forecasting.current && (
            <div hidden={section !== FORECAST}>
              {lastForecast && lastForecast !== scenario && (
                <p class="empty outdated">
                  {tr("The scenario has changed since the last forecast.")}
                </p>
              )}
              <Forecast path="/forecast" toml={toml} />
            </div>
          )}
        </div>
        {form.phone && (
          <PhoneBeside
            scenario={checked?.comes_to ? (dataFor as typeof json).scenario : undefined}
          />
        )}
      </div>
    </EditorContext.Provider>
  );
}

async function validToml(scenario: Values): Promise<string | null> {
  const [checked, written] = await Promise.all([
    fetchJson<CheckResult>("/editor/check", { json: { scenario } }),
    asToml(scenario),
  ]);
  return checked.ok && !checked.problems.length && written.ok ? written.toml : null;
}
