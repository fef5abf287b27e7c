// The floor: one durable write, then a bare broadcast, or for a ballot just the answer.
// It has no rules, seats or secrets.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { Server } from "socket.io";

const { view, patch } = JSON.parse(readFileSync("messages.json", "utf8"));

const log = new DatabaseSync("log.sqlite3");
log.exec("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 100; PRAGMA synchronous = FULL");
log.exec("CREATE TABLE entries (position INTEGER PRIMARY KEY, entry TEXT NOT NULL)");
const append = log.prepare("INSERT INTO entries (entry) VALUES (?)");

const http = createServer();
const io = new Server(http);
io.on("connection", (socket) => {
  socket.emit("view", view);
  socket.on("command", (command, answer) => {
    if (command.type === "vote.cast") {
      append.run(JSON.stringify(command));
      return answer({ ok: true });
    }
    patch.story[0].lines[0] = patch.story[0].lines[0].replace(/tick-\d+/, command.reason);
    append.run(JSON.stringify({ command, patch }));
    io.emit("patch", patch);
    answer({ ok: true });
  });
});
http.listen({ host: "127.0.0.1", port: process.argv[2], backlog: 4096 }, () =>
  console.log("listening"),
);
