// The peer: a shared clock and an open vote, in one Colyseus room. It stores nothing.
import { defineRoom, defineServer, Room } from "@colyseus/core";
import { Encoder, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

Encoder.BUFFER_SIZE = 256 * 1024;

const Ballot = schema({ name: t.string(), option: t.uint8() }, "Ballot");
const State = schema(
  { filled: t.int8(), reason: t.string(), cast: t.uint16(), ballots: t.map(Ballot) },
  "State",
);

class Hall extends Room {
  autoDispose = false;
  seatReservationTimeout = 120;
  state = new State({ filled: 0, reason: "", cast: 0 });

  messages = {
    tick: (_client, [by, reason]) => {
      this.state.filled += by;
      this.state.reason = reason;
      this.broadcastPatch(); // Or it would wait for the next patch, up to 50 ms away.
    },
    vote: (client, option) => {
      const { ballots } = this.state;
      ballots.set(client.sessionId, new Ballot({ name: client.userData.name, option }));
      this.state.cast = ballots.size;
      client.send("voted");
    },
  };

  onJoin(client, { name }) {
    client.userData = { name };
  }
}

const server = defineServer({
  rooms: { hall: defineRoom(Hall) },
  transport: new WebSocketTransport({ pingInterval: 20_000 }),
  greet: false,
});
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
console.log("listening");
