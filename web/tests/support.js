/** Stand-ins for the browser and the socket, on fake timers. */

import { EventEmitter } from "node:events";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** Imports one of the screens' TypeScript modules. */
export async function source(path) {
  const file = fileURLToPath(new URL(`../src/${path}`, import.meta.url));
  return (await runnerImport(file)).module;
}

export const ACCEPTED = { ok: true, entry: "e1", created: null };

export function refused(code) {
  return { ok: false, error: { code, message: `refused: ${code}` } };
}

/** Lets every promise that can settle do so. */
export function settle() {
  return new Promise(setImmediate);
}

/** Gives a test an empty browser. Returns a function that makes time pass. */
export function fakeBrowser(test) {
  const { timers } = test.mock;
  timers.enable({ apis: ["setTimeout", "Date"] });
  test.mock.method(performance, "now", () => Date.now());
  const globals = {
    window: new EventTarget(),
    document: new EventTarget(),
    localStorage: new FakeStorage(),
  };
  for (const [name, value] of Object.entries(globals))
    Object.defineProperty(globalThis, name, { value, configurable: true });
  return async (ms) => {
    // In steps, so that a timer that is set in answer to another runs too.
    for (let left = ms; left > 0; left -= 100) {
      await settle();
      timers.tick(Math.min(100, left));
    }
    await settle();
  };
}

/** Its items are its own properties, as a real one's are. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** As much of a Socket.IO socket as the client uses. A test plays the server with `emit`. */
export class FakeSocket extends EventEmitter {
  connected = false;
  /** Whether Socket.IO would reconnect by itself. */
  active = true;
  /** How often the client has asked it to connect. */
  connects = 0;
  /** What the client has sent, each with the `ack` that answers it. */
  sent = [];
  #connections = 0;

  constructor(options) {
    super();
    this.io = Object.assign(new EventEmitter(), { opts: options });
  }

  /** The server accepts the connection, and sends a view. */
  accept(view) {
    Object.assign(this, { connected: true, active: true, id: `socket-${++this.#connections}` });
    this.io.emit("open");
    this.emit("view", view);
  }

  /** The server refuses the connection. */
  refuse(code) {
    this.active = false;
    this.emit("connect_error", Object.assign(new Error(), { data: refused(code).error }));
  }

  /** The network fails. */
  drop() {
    Object.assign(this, { connected: false, id: undefined });
    this.emit("disconnect");
  }

  connect() {
    this.active = true;
    this.connects += 1;
    return this;
  }

  disconnect() {
    this.active = false;
    if (this.connected) this.drop();
    return this;
  }

  timeout(ms) {
    const emitWithAck = (event, body) =>
      new Promise((ack, reject) => {
        this.sent.push({ event, body, ack });
        setTimeout(reject, ms);
      });
    return { emitWithAck };
  }
}
