/**
 * The page inside the editor's picture of a phone. It is a page of its own, since a phone's screens
 * set the whole document's colours, and open their dialogs over all of it.
 */

import { useEffect, useState } from "preact/hooks";
import type { io } from "socket.io-client";
import { failure, fetchJson, GameClient } from "../../connection";
import { SeatScreen } from "../../entrance/SeatScreen";
import { tr } from "../../i18n";
import type { PhoneState } from "./PhoneBeside";

const ONLY_A_PICTURE = failure("forbidden", tr("This is only a picture. Make a game to play it."));

/** Stands in for a seat's socket: its views come from the editor, and no command is played. */
class EditorSocket {
  readonly connected = true;
  /** It is open from the start, so the client never tries another way to connect. */
  readonly io = { on: (event: string, handler: () => void) => event === "open" && handler() };
  readonly client: GameClient;
  private readonly handlers = new Map<string, (message: unknown) => void>();
  private request = {};

  constructor(seat: string) {
    this.client = new GameClient(seat, seat, (() => this) as unknown as typeof io);
    this.client.store.clear(); // From here on it keeps nothing in the browser.
    this.client.store.put("welcomed", true);
  }

  show({ request, view }: PhoneState): void {
    this.request = request;
    this.handlers.get("view")?.(view);
  }

  on(event: string, handler: (message: unknown) => void): void {
    this.handlers.set(event, handler);
  }

  timeout(): this {
    return this;
  }

  async emitWithAck(event: string, preview: unknown): Promise<unknown> {
    if (event !== "preview") return ONLY_A_PICTURE;
    return fetchJson("/editor/phone", { json: { ...this.request, preview } });
  }
}

export default function FramedPhone() {
  const [client, setClient] = useState<GameClient>();
  useEffect(() => {
    let socket: EditorSocket | undefined;
    const received = ({ origin, data }: MessageEvent<PhoneState>) => {
      if (origin !== location.origin || !data.view) return;
      if (socket?.client.seat !== data.seat) {
        const page = socket?.client.store.get("page", undefined);
        socket = new EditorSocket(data.seat);
        socket.client.store.put("page", page);
      }
      socket.show(data);
      setClient(socket.client);
    };
    window.addEventListener("message", received);
    window.parent.postMessage("ready", location.origin);
    return () => window.removeEventListener("message", received);
  }, []);
  return client ? <SeatScreen key={client.seat} card={client.seat} given={client} /> : null;
}
