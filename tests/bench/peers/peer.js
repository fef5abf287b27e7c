// The peer: a shared clock and a secret for each player, in boardgame.io. It stores nothing.
import core from "boardgame.io/dist/cjs/core.js";
import server from "boardgame.io/dist/cjs/server.js";

const hall = {
  name: "hall",
  deltaState: true,
  disableUndo: true,
  setup: ({ ctx }) => ({
    clock: { name: "Blight", filled: 0, segments: 8, reason: "" },
    players: Object.fromEntries(ctx.playOrder.map((id) => [id, { goal: `Own well ${id}.` }])),
  }),
  playerView: core.PlayerView.STRIP_SECRETS,
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: {
    tick: ({ G }, by, reason) => {
      G.clock.filled += by;
      G.clock.reason = reason;
    },
  },
};

// Its own `run` would listen on every address.
const { app } = server.Server({ games: [hall], origins: [] });
app.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("listening"));
