import { fetchJson, LocalStore, newId, type Result } from "../../connection";
import { tr } from "../../i18n";
import type { OpenedDraft, OpenedScenario } from "./protocol";
import type { Values } from "./shapes";

const DEBOUNCE_MS = 600;
const RETRY_MS = 3_000;

export interface Opened extends OpenedScenario {
  id: string;
  /** The revisions that this tab's work follows on from. Any other is another tab's. */
  after: string[];
  unsaved?: boolean;
}

type SaveStatus = "untouched" | "saving" | "saved" | "offline" | "conflict" | "refused";

/** A draft, with whatever this browser could not yet save, or else a copy of a bundled scenario. */
export async function openDraft(id: string): Promise<Result<Opened>> {
  const stored = store().get<Opened | undefined>(id, undefined);
  if (stored) return { ...stored, unsaved: true, ok: true };
  const draft = await fetchJson<OpenedDraft>(`/editor/drafts/${id}`);
  if (draft.ok) return { ...draft, id, after: [draft.revision] };
  if (draft.error.code !== "not_found") return draft;
  // In a page's address, `language` is that of the page itself.
  const language = new URLSearchParams(location.search).get("played_in") ?? "";
  const query = new URLSearchParams({ language });
  const bundled = await fetchJson<OpenedScenario>(`/editor/bundled/${id}?${query}`);
  return bundled.ok ? { ...bundled, id: newId(), after: [] } : bundled;
}

export function deleteDraft(id: string): Promise<Result<unknown>> {
  store().put(id, undefined);
  return fetchJson(`/editor/drafts/${id}`, { method: "DELETE" });
}

/** Saves each change to the server, and keeps it in this browser until it is there. */
export class DraftAutosaver {
  status: SaveStatus;
  error = "";
  id: string;
  private after: string[];
  private unsaved?: { scenario: Values; revision: string };
  private sending = Promise.resolve();
  private timer = 0;

  constructor(
    private readonly opened: Opened,
    private readonly changed: () => void,
  ) {
    this.id = opened.id;
    this.after = opened.after;
    this.status = opened.after.length ? "saved" : "untouched";
  }

  get hasUnsaved(): boolean {
    return this.unsaved !== undefined;
  }

  save(scenario: Values): void {
    this.unsaved = { scenario, revision: newId() };
    this.storeLocally();
    this.sendIn(this.after.length ? DEBOUNCE_MS : 0);
    if (this.status === "untouched" || this.status === "saved") this.setStatus("saving");
  }

  /** Sends one at a time, so that an older change cannot overwrite a newer. */
  flush(): Promise<void> {
    this.sending = this.sending.then(() => this.send());
    return this.sending;
  }

  storeLocally(): void {
    const { id, after, unsaved } = this;
    if (unsaved) store().put(id, { ...this.opened, id, after, scenario: unsaved.scenario });
  }

  /** From here on this tab's work is a new draft, and the old one is the other tab's. */
  fork(): void {
    this.forget();
    [this.id, this.after] = [newId(), []];
    this.setStatus("saving");
  }

  forget(): void {
    this.unsaved = undefined;
    store().put(this.id, undefined);
  }

  private async send(): Promise<void> {
    const [sent, after] = [this.unsaved, this.after];
    if (!sent || this.status === "conflict") return;
    // If no answer comes, it may have been saved all the same.
    this.after = [...new Set([...after, sent.revision])];
    this.storeLocally();
    const reply = await fetchJson(`/editor/drafts/${this.id}`, {
      method: "PUT",
      json: { ...sent, after },
    });
    if (reply.ok) {
      this.after = [sent.revision];
      if (this.unsaved === sent) this.forget();
      this.storeLocally();
      return this.setStatus(this.unsaved ? "saving" : "saved");
    }
    const { code, message } = reply.error;
    const isTransient = code === "offline" || code === "unavailable";
    if (!isTransient) return this.setStatus(code === "conflict" ? "conflict" : "refused", message);
    this.sendIn(RETRY_MS);
    this.setStatus("offline", tr("The server is not answering. This browser has your changes."));
  }

  private sendIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), ms);
  }

  private setStatus(status: SaveStatus, error = ""): void {
    [this.status, this.error] = [status, error];
    this.changed();
  }
}

function store(): LocalStore {
  return new LocalStore("drafts");
}
