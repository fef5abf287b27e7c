/** Opening and saving a scenario as a TOML file. */

import { fetchJson, newId, type Result } from "../../connection";
import { FilePicker } from "../../features/media/UploadForm";
import { slug } from "./references";
import type { Values } from "./shapes";

/** Opens the file as a new draft, mistakes and all. */
export function OpenFile(props: { onError: (lines: string[]) => void; children: string }) {
  const open = async (file: File) => {
    const query = new URLSearchParams({ file: file.name });
    const read = await fetchJson<{ scenario: Values }>(`/editor/read?${query}`, { file });
    const id = newId();
    const json = read.ok && { scenario: read.scenario, revision: newId() };
    const kept = json ? await fetchJson(`/editor/drafts/${id}`, { method: "PUT", json }) : read;
    if (kept.ok) location.assign(`/organiser/scenarios/${id}`);
    else props.onError(kept.error.details ?? [kept.error.message]);
  };
  return (
    <FilePicker label={props.children} onPick={open}>
      {props.children}
    </FilePicker>
  );
}

export function asToml(scenario: Values): Promise<Result<{ toml: string }>> {
  return fetchJson("/editor/write", { json: { scenario } });
}

export function saveAs(title: string, toml: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([toml], { type: "application/toml" }));
  link.download = `${slug(title) || "scenario"}.toml`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
