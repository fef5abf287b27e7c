import { newId } from "./http";
import type { Pocket } from "./pocket";
import type { Command } from "./protocol";
import { failure, type Reply } from "./replies";

interface Letter {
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
function isSafetyCall({ command }: Letter): boolean {
  return command.type === "safety.raise";
}

interface Courier {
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
  private letters: Letter[];
  private readonly waiting = new Map<string, ((reply: Reply) => void)[]>();
  private working = false;

  constructor(
    private readonly pocket: Pocket,
    private readonly courier: Courier,
  ) {
    this.letters = pocket.get<Letter[]>("outbox", []);
  }

  get size(): number {
    return this.letters.length;
  }

  get holdsSafetyCall(): boolean {
    return this.letters.some(isSafetyCall);
  }

  holds(command: Command): boolean {
    return this.find(command) !== undefined;
  }

  /** A command that is already on its way is not sent twice: both callers get its one reply. */
  post(command: Command, draft?: string): Promise<Reply> {
    const { id } = this.find(command) ?? this.add(command, draft);
    const reply = new Promise<Reply>((resolve) =>
      this.waiting.set(id, [...(this.waiting.get(id) ?? []), resolve]),
    );
    void this.work();
    return reply;
  }

  async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    for (let letter = this.letters[0]; letter; letter = this.letters[0]) {
      const reply = await this.attempt(letter);
      if (!reply) {
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
        continue;
      }
      this.keep(this.letters.filter((other) => other !== letter));
      // Here rather than in the form, which may have gone with the page that sent it.
      if (reply.ok && letter.draft) this.pocket.finishDraft(letter.draft, letter.drafted);
      this.courier.answered(reply, letter.command);
      for (const resolve of this.waiting.get(letter.id) ?? []) resolve(reply);
      this.waiting.delete(letter.id);
    }
    this.working = false;
  }

  private find(command: Command): Letter | undefined {
    const text = this.size ? JSON.stringify(command) : "";
    return this.letters.find((letter) => JSON.stringify(letter.command) === text);
  }

  private add(command: Command, draft?: string): Letter {
    const drafted = draft && this.pocket.get<unknown>(draft, undefined);
    const letter = { id: newId(), command, draft, drafted, writtenAt: Date.now(), sent: false };
    const all = [...this.letters, letter];
    this.keep([...all.filter(isSafetyCall), ...all.filter((each) => !isSafetyCall(each))]);
    return letter;
  }

  private async attempt(letter: Letter): Promise<Reply | null> {
    if (!isSafetyCall(letter) && Math.abs(Date.now() - letter.writtenAt) > TOO_OLD_MS) {
      return failure(
        "too_old",
        letter.sent
          ? "A move from over a minute ago was never confirmed. See whether it happened before you try again."
          : "A move could not be sent for over a minute, so it was dropped. Make it again if you still want it.",
      );
    }
    if (!this.courier.isOnline()) return null;
    letter.sent = true;
    this.keep(this.letters);
    const reply = await this.courier.deliver({ ...letter.command, id: letter.id });
    const tryAgain = reply && !reply.ok && ["unavailable", "too_fast"].includes(reply.error.code);
    return tryAgain ? null : reply;
  }

  private keep(letters: Letter[]): void {
    this.letters = letters;
    this.pocket.put("outbox", letters);
  }
}
