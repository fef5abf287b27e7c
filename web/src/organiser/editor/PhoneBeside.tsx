/** A player's phone, as it would be in a game of the draft. */

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useFetch } from "../../connection";
import { tr } from "../../i18n";
import { listen } from "../../widgets";
import { Select } from "../../widgets/fields";
import { useEditor } from "./context";
import type { Phone } from "./protocol";
import { thingsIn } from "./references";
import { languageOf, type Values } from "./shapes";
import { nameOf } from "./summaries";

/** What the framed page is sent. */
export interface PhoneState extends Pick<Phone, "seat" | "view"> {
  /** The body that gave the view, to which a preview's command is added. */
  request: object;
}

/** `scenario` is the draft, while it has no problems. */
export function PhoneBeside({ scenario }: { scenario: Values | undefined }) {
  const [open, setOpen] = useState(() => matchMedia("(min-width: 1200px)").matches);
  const sound = useRef(scenario);
  sound.current = scenario ?? sound.current;
  useLayoutEffect(() => {
    document.body.classList.add("wide-editor");
    return () => document.body.classList.remove("wide-editor");
  }, []);
  return (
    <details
      class="phone-beside"
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{tr("A player’s phone")}</summary>
      {open && sound.current && <Picture scenario={sound.current} stale={!scenario} />}
      {!sound.current && <p class="empty">{tr("It is shown once there are no problems.")}</p>}
    </details>
  );
}

function Picture({ scenario, stale }: { scenario: Values; stale: boolean }) {
  const editor = useEditor();
  const frame = useRef<HTMLIFrameElement>(null);
  const [seat, setSeat] = useState(0);
  const [place, setPlace] = useState(0);
  const phases = thingsIn({ ...editor, scenario }, "phases");
  const at = Math.min(place, phases.length - 1);
  const phase = phases[at]?.id;
  const json = useMemo(() => ({ scenario, seat, phase }), [scenario, seat, phase]);
  const { data, dataFor, error } = useFetch<Phone>("/editor/phone", {
    json,
    debounceMs: 300,
    retryMs: 3_000,
  });

  useEffect(() => {
    if (!data) return;
    const state: PhoneState = { request: dataFor as object, seat: data.seat, view: data.view };
    const post = () => frame.current?.contentWindow?.postMessage(state, location.origin);
    // The framed page asks once it has loaded.
    const asked = (event: MessageEvent) => event.source === frame.current?.contentWindow && post();
    post();
    return listen(window, ["message"], asked);
  }, [data, dataFor]);

  const seats = data?.seats ?? [];
  const note = error || (stale && tr("It will catch up once the problems are mended."));
  return (
    <div class="stack tight">
      <div class="line">
        <Select
          bare
          label={tr("Whose phone")}
          value={String(Math.min(seat, seats.length - 1))}
          options={seats.map(({ faction, part }, index) => [
            String(index),
            part ? `${part} (${faction})` : faction,
          ])}
          onChange={(index) => setSeat(Number(index))}
        />
        <Select
          bare
          label={tr("In which phase")}
          value={String(at)}
          options={phases.map((each, index) => [String(index), nameOf(editor, each)])}
          onChange={(index) => setPlace(Number(index))}
        />
      </div>
      <div class="phone-case">
        <iframe
          ref={frame}
          title={tr("A player’s phone")}
          src={`/organiser/phone?language=${languageOf(scenario)}`}
        />
        {note && <p class="small">{note}</p>}
      </div>
    </div>
  );
}
