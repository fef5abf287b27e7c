/** Opening and saving a scenario as a file: TOML, or an archive if it has pictures or music. */

import { useState } from "preact/hooks";
import { fetchJson, newId, type Result } from "../../connection";
import { FilePicker } from "../../features/media/UploadForm";
import { LANGUAGE, tr } from "../../i18n";
import type { OpenedScenario } from "./protocol";
import { slug } from "./references";
import { type Values, valuesIn } from "./shapes";

/** The server checks or copies each picture in turn. */
export const WITH_UPLOADS_MS = 300_000;

/** Opens the file as a new draft, mistakes and all. */
export function OpenFile(props: { onError: (lines: string[]) => void; children: string }) {
  const [busy, setBusy] = useState(false);
  const open = async (file: File) => {
    if (busy) return;
    setBusy(true);
    props.onError([]);
    const query = new URLSearchParams({ file: file.name });
    const read = await fetchJson<OpenedScenario>(`/editor/read?${query}`, {
      file,
      timeoutMs: WITH_UPLOADS_MS,
    });
    const id = newId();
    const json = read.ok && { scenario: read.scenario, revision: newId() };
    const kept = json ? await fetchJson(`/editor/drafts/${id}`, { method: "PUT", json }) : read;
    setBusy(false);
    if (kept.ok) location.assign(`/organiser/scenarios/${id}`);
    else props.onError(kept.error.details ?? [kept.error.message]);
  };
  return (
    <FilePicker label={props.children} onPick={open}>
      {busy ? tr("Opening…") : props.children}
    </FilePicker>
  );
}

export function asToml(scenario: Values): Promise<Result<{ toml: string }>> {
  return fetchJson("/editor/write", { json: { scenario } });
}

/** Returns what went wrong, if anything did. */
export async function download(title: string, scenario: Values): Promise<string[]> {
  const name = slug(title) || "scenario";
  if (Object.keys(valuesIn(scenario.uploads)).length)
    return downloadArchive(`${name}.rkscenario`, scenario);
  const written = await asToml(scenario);
  if (!written.ok) return [written.error.message];
  saveAs(`${name}.toml`, new Blob([written.toml], { type: "application/toml" }));
  return [];
}

async function downloadArchive(name: string, scenario: Values): Promise<string[]> {
  try {
    const response = await fetch("/api/v1/editor/pack", {
      method: "POST",
      headers: { "Content-Type": "application/json", "Roundkeeper-Language": LANGUAGE },
      body: JSON.stringify({ scenario }),
    });
    if (!response.ok) {
      const { error } = await response.json();
      return error.details ?? [error.message];
    }
    // As a ZIP, Safari would unpack it.
    saveAs(name, new Blob([await response.blob()], { type: "application/octet-stream" }));
    return [];
  } catch {
    return [tr("The server did not answer. Try again.")];
  }
}

function saveAs(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
