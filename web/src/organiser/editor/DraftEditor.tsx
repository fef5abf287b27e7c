import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../../connection/http";
import { Forecast } from "../forecast/Forecast";
import type { Opened } from "./autosave";
import { Bar } from "./Bar";
import { Contents, FORECAST, HEAD_COUNT, sectionOf } from "./Contents";
import { anchor, EditorContext, type EditorState, type Problem } from "./context";
import { Fields } from "./Fields";
import { asToml } from "./files";
import { HeadCount, type Totals } from "./HeadCount";
import { followed } from "./references";
import { Sketch } from "./Sketch";
import { type Form, type Path, textIn, type Values, valuesIn } from "./shapes";
import { useAnswerTo } from "./useAnswerTo";
import { type Place, useDraft } from "./useDraft";

export interface Verdict {
  problems: Problem[];
  comes_to: Totals | null;
}

interface Props {
  opened: Opened;
  form: Form;
  /** What the address called it: a draft's id, or a bundled scenario's name. */
  address: string;
  section: string;
}

export function DraftEditor({ opened, form, address, section: first }: Props) {
  const [place, setPlace] = useState<Place>({ section: first, opened: [] });
  const draft = useDraft(opened, place, setPlace);
  const { scenario, autosaver } = draft;
  const body = useMemo(() => ({ scenario }), [scenario]);
  const { answer } = useAnswerTo<Verdict>("/editor/check", body);
  const verdict = answer?.ok ? answer : undefined;
  const reveal = useReveal();

  const sections = [...form.sections, HEAD_COUNT, ...(form.simulated ? [FORECAST] : [])];
  const section = sections.find((each) => each.id === place.section) ?? sectionOf(form, []);
  const title = textIn(scenario.title).trim() || "Untitled";
  const id = autosaver.standing === "untouched" ? address : autosaver.id;
  useLayoutEffect(() => {
    history.replaceState(null, "", `/organiser/scenarios/${id}/${section.id}`);
  }, [id, section]);
  useEffect(() => {
    document.title = `${section.label} · ${title}`;
  }, [section, title]);

  const editor: EditorState = {
    form,
    scenario,
    problems: verdict?.problems ?? [],
    opened: place.opened,
    open: (path) => {
      setPlace({ section: section.id, opened: path });
      if (typeof path[path.length - 1] === "number") reveal(path, "[aria-expanded]");
    },
    show: (path, focus) => {
      setPlace({ section: sectionOf(form, path).id, opened: path });
      reveal(path, focus);
    },
    edit: (next) => draft.edit(followed(form, scenario, next)),
  };

  const latest = useRef(scenario);
  latest.current = scenario;
  const [foreseen, setForeseen] = useState<Values>();
  const toml = useCallback(async () => {
    const asked = latest.current;
    const written = await soundToml(asked);
    if (written) setForeseen(asked);
    return written;
  }, []);
  // Once seen it stays, so that a forecast runs on while the scenario is changed.
  const forecasting = useRef(false);
  forecasting.current ||= section === FORECAST;
  const elsewhere = Object.keys(scenario).filter((key) => sectionOf(form, [key]) !== section);

  return (
    <EditorContext.Provider value={editor}>
      <Bar title={title} draft={draft} verdict={verdict} />
      <div class="workbench">
        <Contents
          sections={sections}
          current={section}
          onTurn={(to) => setPlace({ section: to, opened: [] })}
        />
        <div class="stack leaf">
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
            (verdict?.comes_to ? (
              <HeadCount now={verdict.comes_to} />
            ) : (
              <p class="empty">{verdict ? "Mend its problems first." : "Checking the scenario…"}</p>
            ))}
          {forecasting.current && (
            <div hidden={section !== FORECAST}>
              {foreseen && foreseen !== scenario && (
                <p class="empty outdated">The scenario has changed since the last forecast.</p>
              )}
              <Forecast toml={toml} />
            </div>
          )}
        </div>
      </div>
    </EditorContext.Provider>
  );
}

async function soundToml(scenario: Values): Promise<string | null> {
  const [verdict, written] = await Promise.all([
    ask<Verdict>("/editor/check", { json: { scenario } }),
    asToml(scenario),
  ]);
  return verdict.ok && !verdict.problems.length && written.ok ? written.toml : null;
}

/** Once it is drawn, scrolls to as much of a path as is on the page, and puts the focus there. */
function useReveal() {
  const [wanted, setWanted] = useState<{ path: Path; focus?: string }>();
  useLayoutEffect(() => {
    if (!wanted) return;
    const { path, focus } = wanted;
    const ways = path.map((_, dropped) => anchor(path.slice(0, path.length - dropped)));
    const box = ways.map((id) => document.getElementById(id)).find(Boolean);
    const find = (selector: string) => box?.querySelector<HTMLElement>(selector);
    const control = focus ? find(focus) : (find("input, select, textarea") ?? find("button"));
    control?.focus({ preventScroll: true });
    if (!focus && control instanceof HTMLInputElement) control.select();
    (focus ? control : box)?.scrollIntoView({ block: focus ? "nearest" : "start" });
  }, [wanted]);
  return (path: Path, focus?: string) => setWanted({ path, focus });
}
