import { tr } from "../i18n";
import { newId } from "./http";
import type { LocalStore } from "./localStore";
import type { Command } from "./protocol";
import { failure, type Reply } from "./replies";

interface Pending {
  id: string;
  command: Command;
  draft?: string;
  /** What the draft held when the command was made. */
  drafted?: unknown;
  writtenAt: number;
  /** Once sent, it may have been accepted even though no reply came. */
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
  /** Sends it by another way than `deliver`, which is still waiting for an earlier command. */
  overtake(body: Command & { id: string }): void;
  answered(reply: Reply, command: Command): void;
}

/** A command this old is dropped, since the game has moved on. */
const EXPIRY_MS = 60_000;
const RETRY_MS = 400;

/** Sends commands one at a time and in order. Each is resent with its id until it is answered. */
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
      this.save(this.queue.filter((other) => other !== pending));
      // Here rather than in the form, which may have been lost in a reload.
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
    this.save([...all.filter(isSafetyCall), ...all.filter((each) => !isSafetyCall(each))]);
    if (isSafetyCall(pending) && this.flushing) this.transport.overtake({ ...command, id });
    return pending;
  }

  private async attempt(pending: Pending): Promise<Reply | null> {
    if (!isSafetyCall(pending) && Math.abs(Date.now() - pending.writtenAt) > EXPIRY_MS) {
      return failure(
        "too_old",
        pending.sent
          ? tr(
              "A move from over a minute ago was never confirmed. See whether it happened before you try again.",
            )
          : tr(
              "A move could not be sent for over a minute, so it was dropped. Make it again if you still want it.",
            ),
      );
    }
    if (!this.transport.isOnline()) return null;
    pending.sent = true;
    this.save(this.queue);
    const reply = await this.transport.deliver({ ...pending.command, id: pending.id });
    const tryAgain = reply && !reply.ok && ["unavailable", "too_fast"].includes(reply.error.code);
    return tryAgain ? null : reply;
  }

  private save(queue: Pending[]): void {
    this.queue = queue;
    this.store.put("outbox", queue);
  }
}
