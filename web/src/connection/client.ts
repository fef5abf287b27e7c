import { io, type Socket } from "socket.io-client";
import { LANGUAGE } from "../i18n";
import { fetchJson, newId } from "./http";
import { LocalStore } from "./localStore";
import { MEETING, type Meeting, meetingOf } from "./meeting";
import { Outbox } from "./outbox";
import type { Command, Failure, Kinds, PresenceReport, StoryEntry } from "./protocol";
import { Records } from "./records";
import type { GameRecord, Patch, Preview, Reply, View } from "./replies";

/** How long the server may say nothing at all while a request waits, before the phone redials. */
const ACK_MS = 6_000;
const PROBE_MS = 4_000;
const LONGEST_WAIT_MS = 30_000;
/** Some guest networks swallow websockets without an error. A poll moves to one if it can. */
const FIRST_WEBSOCKET_MS = 2_000;
const WEBSOCKET_FIRST = ["websocket", "polling"];
const POLLING_FIRST = ["polling", "websocket"];
/** Past this many patches with no lull, they share redraws. Each can take a console 50 ms. */
const RUSH_PATCHES = 5;
const RUSH_MS = 100;
const MOST_STORY_ENTRIES = 200;
/** A change to one of these can change what any seat's command would do. */
const RULES = ["game", "phase", "house_rules"];

/** One seat's connection to the server, with the view that it has been sent. */
export class GameClient {
  records = new Records();
  /** Counts fresh views. Between two of them, nothing has been missed. */
  views = 0;
  /** Counts patches that touch this seat, its faction or the rules of the moment. */
  relevantPatches = 0;
  online = false;
  /** Why this seat cannot be used here. */
  denial: string | null = null;
  presence: Pick<PresenceReport, "seats" | "alarms"> = { seats: {}, alarms: [] };
  /** What has happened since the last view, newest first. */
  story: StoryEntry[] = [];
  refusal: Failure["error"] | null = null;
  /** Counts accepted commands. */
  done = 0;
  /** Whether the server took the last safety call that it answered. */
  safetyCallWent = false;
  readonly store: LocalStore;
  readonly outbox: Outbox;

  private readonly socket: Socket;
  private readonly listeners = new Set<() => void>();
  private revoked = false;
  private heardAt = 0;
  private patchesInARow = 0;
  private lull: ReturnType<typeof setTimeout> | undefined;
  private sharedRedraw: ReturnType<typeof setTimeout> | undefined;
  private pollsFirst = false;
  private clock = { now: 0, receivedAt: 0, paused: true };

  /** `card` is the seat whose cookie this browser holds. A GM's can look through another `seat`. */
  constructor(
    readonly card: string,
    readonly seat = card,
    connect = io,
  ) {
    this.store = new LocalStore(this.onlooking ? `${card}:as:${seat}` : card);
    this.outbox = new Outbox(this.store, {
      isOnline: () => this.online,
      deliver: (body) => this.emit<Reply>("command", body, ACK_MS),
      overtake: (json) => void fetchJson(this.pathFor("/commands"), { json, seat: card }),
      answered: (reply, command) => {
        if (command.type === "safety.raise") this.safetyCallWent = reply.ok;
        // After a nod, it is the teammate who asked for it who has to meet.
        if (reply.ok || reply.error.code !== "not_met" || command.type === "nod.give")
          this.answered(reply);
        else this.awaitMeeting(command, reply.error.message);
      },
    });
    this.socket = connect({
      auth: { seat: card, as: this.onlooking ? seat : undefined, language: LANGUAGE },
      // A proxy hashes on this to keep a connection on one hub, since a hall shares one address.
      query: { route: newId() },
      transports: WEBSOCKET_FIRST,
      tryAllTransports: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: 3_000,
      timeout: 8_000,
    });
    this.listen();
    void this.outbox.flush();
  }

  get onlooking(): boolean {
    return this.card !== this.seat;
  }

  get me(): Kinds["seat"] {
    return this.records.get("seat", this.seat) as Kinds["seat"];
  }

  get game(): Kinds["game"] {
    return this.records.one("game") as Kinds["game"];
  }

  /** Game time: the server's latest, plus a monotonic clock. This device's date may be wrong. */
  now(): number {
    return this.clock.now + (this.clock.paused ? 0 : performance.now() - this.clock.receivedAt);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  /** `draft` is the local store's key for what was typed, which is cleared once it is accepted. */
  send = (command: Command, draft?: string, id?: string): Promise<Reply> => {
    const reply = this.outbox.enqueue(command, draft, id);
    this.dismissRefusal();
    return reply;
  };

  /** Sends what the player did not ask to send, so nothing is shown or kept if it fails. */
  async sendSilently(command: Command): Promise<Reply | null> {
    return this.onlooking ? null : this.emit("command", { ...command, id: newId() }, ACK_MS);
  }

  /** An API path that gets what this seat may see, when it is fetched with this card. */
  pathFor(path: string, query: Record<string, string> = {}): string {
    return `${path}?${new URLSearchParams(this.onlooking ? { ...query, as: this.seat } : query)}`;
  }

  /** Tells the organiser's check whether this page can play sound. Each new socket must be told. */
  reportSound(sounding: boolean): void {
    void this.emit("sound", sounding, ACK_MS);
  }

  preview(command: Command): Promise<Preview | null> {
    return this.emit<Preview>("preview", command, ACK_MS);
  }

  dismissRefusal(): void {
    this.refusal = null;
    this.changed();
  }

  /** Leaves nothing of this seat in the browser, as for a borrowed phone. */
  async forget(): Promise<void> {
    const result = await fetchJson(`/session/${this.seat}`, { method: "DELETE" });
    if (!result.ok) return this.answered(result);
    this.store.clear();
    location.replace("/");
  }

  private listen(): void {
    this.socket.on("view", (view: View) => {
      this.records = new Records();
      this.story = [];
      this.views += 1;
      this.online = true;
      this.denial = null;
      this.apply(view);
      this.changed();
    });
    this.socket.on("patch", (patch: Patch) => {
      const gone = patch.removed.map(({ kind, id }) => this.records.get(kind, id));
      if ([...patch.records, ...gone].some((each) => each && this.isRelevant(each)))
        this.relevantPatches += 1;
      for (const { kind, id } of patch.removed) this.records.remove(kind, id);
      this.story = [...patch.story, ...this.story].slice(0, MOST_STORY_ENTRIES);
      this.apply(patch);
      this.changedByAPatch();
    });
    this.socket.on("presence", (presence: PresenceReport) => {
      this.presence = presence;
      this.changed();
    });
    this.socket.on("revoked", ({ message }: { message: string }) => {
      this.revoked = true;
      this.store.clear();
      this.socket.disconnect();
      this.deny(message);
    });
    // It keeps retrying, since a spare laptop knows no card until the backup has been restored.
    this.socket.on("connect_error", (error: Error & { data?: Failure["error"] }) => {
      if (error.data && !["unavailable", "fault"].includes(error.data.code))
        this.deny(error.data.message);
      this.disconnected();
    });
    this.socket.on("disconnect", () => this.disconnected());
    this.socket.io.on("packet", () => {
      this.heardAt = performance.now();
    });
    const fallBack = setTimeout(() => {
      this.pollsFirst = true;
      this.socket.io.opts.transports = POLLING_FIRST;
      this.reconnect();
    }, FIRST_WEBSOCKET_MS);
    this.socket.io.on("open", () => clearTimeout(fallBack));
    this.socket.io.on("reconnect_attempt", (attempt) => {
      this.socket.io.opts.transports =
        attempt % 2 && !this.pollsFirst ? WEBSOCKET_FIRST : POLLING_FIRST;
      this.socket.io.opts.query = { route: newId() }; // The last one may lead to a hub that hangs.
    });
    document.addEventListener("visibilitychange", () => void this.probe());
    window.addEventListener("online", () => void this.probe());
    window.addEventListener("pageshow", (event) => event.persisted && void this.probe());
  }

  private isRelevant(record: GameRecord): boolean {
    const { id, seat, faction } = record as { id: string; seat?: unknown; faction?: unknown };
    const own: unknown[] = [this.seat, this.me.faction ?? this.seat];
    return RULES.includes(record.kind) || [id, seat, faction].some((each) => own.includes(each));
  }

  private apply({ now, paused, records }: View): void {
    this.clock = { now, paused, receivedAt: performance.now() };
    for (const record of records) this.records.put(record);
    const phaseChanged = records.some(({ kind }) => kind === "game" || kind === "phase");
    if (phaseChanged && this.refusal?.code === "out_of_phase") this.refusal = null;
  }

  private changedByAPatch(): void {
    clearTimeout(this.lull);
    this.lull = setTimeout(() => {
      this.patchesInARow = 0;
    }, RUSH_MS);
    if (++this.patchesInARow <= RUSH_PATCHES) this.changed();
    else
      this.sharedRedraw ??= setTimeout(() => {
        this.sharedRedraw = undefined;
        this.changed();
      }, RUSH_MS);
  }

  /** Keeps a command that needs a meeting first, for the phone to send again after one. */
  private awaitMeeting(command: Command, why: string): void {
    const meeting: Meeting = { after: meetingOf(this), command, why, id: newId() };
    this.store.put(MEETING, meeting);
    this.changed();
  }

  private answered(reply: Reply): void {
    if (reply.ok) this.done += 1;
    else this.refusal = reply.error;
    this.changed();
  }

  private disconnected(): void {
    this.online = false;
    this.changed();
    // Socket.IO does not try again by itself after the server has refused it.
    const pause = this.denial ? 3_000 : 1_000;
    setTimeout(() => !this.socket.active && !this.revoked && this.socket.connect(), pause);
  }

  private deny(message: string): void {
    this.denial = message;
    this.records = new Records();
    this.story = [];
    this.changed();
  }

  /** Tests the connection, since a phone that has slept may hold a dead socket that never closed. */
  private async probe(): Promise<void> {
    if (document.hidden || this.revoked) return;
    if (this.socket.connected) await this.emit("sync", null, PROBE_MS);
    else this.reconnect();
  }

  /** Null if no answer comes. A server that sends anything meanwhile is busy, and not gone. */
  private async emit<T>(event: string, body: unknown, silenceMs: number): Promise<T | null> {
    const connection = this.socket.id;
    if (!this.socket.connected) return null;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const silence = new Promise<never>((_, giveUp) => {
      const check = () => {
        const left = this.heardAt + silenceMs - performance.now();
        if (left > 0) timer = setTimeout(check, left);
        else giveUp();
      };
      timer = setTimeout(check, silenceMs);
    });
    try {
      const answer = this.socket.timeout(LONGEST_WAIT_MS).emitWithAck(event, body);
      return await Promise.race([answer, silence]);
    } catch {
      if (this.socket.id === connection) this.reconnect();
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  private reconnect(): void {
    if (!this.revoked) this.socket.disconnect().connect();
  }
}
