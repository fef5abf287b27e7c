import { type Answer, ask, newId } from "../../connection/http";
import { LocalStore } from "../../connection/localStore";
import type { Values } from "./shapes";

const PAUSE_MS = 600;
const RETRY_MS = 3_000;

export interface Opened {
  id: string;
  ruleset: string;
  scenario: Values;
  /** The revisions that this tab's work follows on from. Any other is another tab's. */
  after: string[];
  unsaved?: boolean;
}

type Standing = "untouched" | "saving" | "saved" | "offline" | "conflict" | "refused";

/** A draft, with whatever this browser could not yet save, or else a copy of a bundled scenario. */
export async function openDraft(id: string): Promise<Answer<Opened>> {
  const held = store().get<Opened | undefined>(id, undefined);
  if (held) return { ...held, unsaved: true, ok: true };
  const draft = await ask<Opened & { revision: string }>(`/editor/drafts/${id}`);
  if (draft.ok) return { ...draft, id, after: [draft.revision] };
  if (draft.error.code !== "not_found") return draft;
  const bundled = await ask<Opened>(`/editor/bundled/${id}`);
  return bundled.ok ? { ...bundled, id: newId(), after: [] } : bundled;
}

export function deleteDraft(id: string): Promise<Answer<unknown>> {
  store().put(id, undefined);
  return ask(`/editor/drafts/${id}`, { method: "DELETE" });
}

/** Gets each change to the server, and keeps it in this browser until it is there. */
export class DraftAutosaver {
  standing: Standing;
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
    this.standing = opened.after.length ? "saved" : "untouched";
  }

  get behind(): boolean {
    return this.unsaved !== undefined;
  }

  keep(scenario: Values): void {
    this.unsaved = { scenario, revision: newId() };
    this.hold();
    this.sendIn(this.after.length ? PAUSE_MS : 0);
    if (this.standing === "untouched" || this.standing === "saved") this.become("saving");
  }

  /** Sends one at a time, so that an older change cannot land on a newer. */
  flush(): Promise<void> {
    this.sending = this.sending.then(() => this.send());
    return this.sending;
  }

  hold(): void {
    const { id, after, unsaved } = this;
    if (unsaved) store().put(id, { ...this.opened, id, after, scenario: unsaved.scenario });
  }

  /** From here on this tab's work is a new draft, and the old one is the other tab's. */
  branch(): void {
    this.forget();
    [this.id, this.after] = [newId(), []];
    this.become("saving");
  }

  forget(): void {
    this.unsaved = undefined;
    store().put(this.id, undefined);
  }

  private async send(): Promise<void> {
    const [sent, after] = [this.unsaved, this.after];
    if (!sent || this.standing === "conflict") return;
    // If no answer comes, it may have landed all the same.
    this.after = [...new Set([...after, sent.revision])];
    this.hold();
    const reply = await ask(`/editor/drafts/${this.id}`, {
      method: "PUT",
      json: { ...sent, after },
    });
    if (reply.ok) {
      this.after = [sent.revision];
      if (this.unsaved === sent) this.forget();
      this.hold();
      return this.become(this.unsaved ? "saving" : "saved");
    }
    const { code, message } = reply.error;
    const passing = code === "offline" || code === "unavailable";
    if (!passing) return this.become(code === "conflict" ? "conflict" : "refused", message);
    this.sendIn(RETRY_MS);
    this.become("offline", "The server is not answering. This browser has your changes.");
  }

  private sendIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), ms);
  }

  private become(standing: Standing, error = ""): void {
    [this.standing, this.error] = [standing, error];
    this.changed();
  }
}

function store(): LocalStore {
  return new LocalStore("drafts");
}
