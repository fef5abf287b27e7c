import { newId } from "./http";
import type { LocalStore } from "./localStore";
import type { Command } from "./protocol";
import { failure, type Reply } from "./replies";

interface Pending {
  id: string;
  command: Command;
  draft?: string;
  /** What the draft held. */
  drafted?: unknown;
  writtenAt: number;
  /** Once it has left, it may have been carried out even though no answer came. */
  sent: boolean;
}

/** A safety call goes ahead of every move, and is never too old to send. */
function isSafetyCall({ command }: Pending): boolean {
  return command.type === "safety.raise";
}

interface Transport {
  isOnline(): boolean;
  /** Null if no answer came. */
  deliver(body: Command & { id: string }): Promise<Reply | null>;
  answered(reply: Reply, command: Command): void;
}

/** A tap from a minute ago was meant for a game that has moved on. */
const TOO_OLD_MS = 60_000;
const RETRY_MS = 400;

/** Commands leave one at a time, in order, and are resent with the same id until answered. */
export class Outbox {
  private queue: Pending[];
  private readonly waiting = new Map<string, ((reply: Reply) => void)[]>();
  private flushing = false;

  constructor(
    private readonly store: LocalStore,
    private readonly transport: Transport,
  ) {
    this.queue = store.get<Pending[]>("outbox", []);
  }

  get size(): number {
    return this.queue.length;
  }

  get holdsSafetyCall(): boolean {
    return this.queue.some(isSafetyCall);
  }

  holds(command: Command): boolean {
    return this.find(command) !== undefined;
  }

  /** A command that is already on its way is not sent twice: both callers get its one reply. */
  enqueue(command: Command, draft?: string, idIfNew = newId()): Promise<Reply> {
    const { id } = this.find(command) ?? this.add(idIfNew, command, draft);
    const reply = new Promise<Reply>((resolve) =>
      this.waiting.set(id, [...(this.waiting.get(id) ?? []), resolve]),
    );
    void this.flush();
    return reply;
  }

  async flush(): Promise<void> {
    if (this.flushing) return;
    this.flushing = true;
    for (let pending = this.queue[0]; pending; pending = this.queue[0]) {
      const reply = await this.attempt(pending);
      if (!reply) {
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
        continue;
      }
      this.keep(this.queue.filter((other) => other !== pending));
      // Here rather than in the form, which may have gone with the page that sent it.
      if (reply.ok && pending.draft) this.store.finishDraft(pending.draft, pending.drafted);
      this.transport.answered(reply, pending.command);
      for (const resolve of this.waiting.get(pending.id) ?? []) resolve(reply);
      this.waiting.delete(pending.id);
    }
    this.flushing = false;
  }

  private find(command: Command): Pending | undefined {
    const text = this.size ? JSON.stringify(command) : "";
    return this.queue.find((pending) => JSON.stringify(pending.command) === text);
  }

  private add(id: string, command: Command, draft?: string): Pending {
    const drafted = draft && this.store.get<unknown>(draft, undefined);
    const pending = { id, command, draft, drafted, writtenAt: Date.now(), sent: false };
    const all = [...this.queue, pending];
    this.keep([...all.filter(isSafetyCall), ...all.filter((each) => !isSafetyCall(each))]);
    return pending;
  }

  private async attempt(pending: Pending): Promise<Reply | null> {
    if (!isSafetyCall(pending) && Math.abs(Date.now() - pending.writtenAt) > TOO_OLD_MS) {
      return failure(
        "too_old",
        pending.sent
          ? "A move from over a minute ago was never confirmed. See whether it happened before you try again."
          : "A move could not be sent for over a minute, so it was dropped. Make it again if you still want it.",
      );
    }
    if (!this.transport.isOnline()) return null;
    pending.sent = true;
    this.keep(this.queue);
    const reply = await this.transport.deliver({ ...pending.command, id: pending.id });
    const tryAgain = reply && !reply.ok && ["unavailable", "too_fast"].includes(reply.error.code);
    return tryAgain ? null : reply;
  }

  private keep(queue: Pending[]): void {
    this.queue = queue;
    this.store.put("outbox", queue);
  }
}
