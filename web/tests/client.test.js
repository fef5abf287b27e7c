import assert from "node:assert/strict";
import { test } from "node:test";
import { ACCEPTED, FakeSocket, fakeBrowser, refused, settle, source } from "./support.js";

const { GameClient } = await source("connection/client.ts");

const ADA = { kind: "seat", id: "ada", faction: "moles" };
const NOTE = { type: "message.send", text: "hello" };
const clock = (id, filled) => ({ kind: "clock", id, filled });
const view = (records = [], more = {}) => ({
  now: 0,
  paused: false,
  records: [ADA, ...records],
  ...more,
});
const patch = (more) => ({ now: 0, paused: false, records: [], removed: [], story: [], ...more });

function open(t, card = "ada") {
  const pass = fakeBrowser(t);
  let socket;
  const client = new GameClient(card, "ada", (options) => {
    socket = new FakeSocket(options);
    return socket;
  });
  return { client, socket, pass };
}

function connected(t, records) {
  const opened = open(t);
  opened.socket.accept(view(records));
  return opened;
}

test("patches change the view, and listeners hear of each", (t) => {
  const { client, socket } = connected(t, [clock("a", 1), clock("b", 1)]);
  const listener = t.mock.fn();
  client.subscribe(listener);
  socket.emit("patch", patch({ records: [clock("a", 2), clock("c", 0)], story: [{ id: "e1" }] }));
  socket.emit("patch", patch({ removed: [{ kind: "clock", id: "b" }], story: [{ id: "e2" }] }));
  assert.deepEqual(client.records.all("clock"), [clock("a", 2), clock("c", 0)]);
  assert.deepEqual(client.story, [{ id: "e2" }, { id: "e1" }]);
  assert.equal(listener.mock.callCount(), 2);
});

test("a rush of patches shares redraws, and the last is not left out", async (t) => {
  const { client, socket, pass } = connected(t);
  const drawn = [];
  client.subscribe(() => drawn.push(client.records.one("clock").filled));
  const tick = (filled) => socket.emit("patch", patch({ records: [clock("a", filled)] }));
  for (let filled = 1; filled <= 50; filled++) tick(filled);
  await pass(100);
  tick(51);
  assert.deepEqual(drawn, [1, 2, 3, 4, 5, 50, 51]);
});

test("the view is kept while offline, and a fresh one replaces it whole", (t) => {
  const { client, socket } = connected(t, [clock("a", 1)]);
  socket.emit("patch", patch({ story: [{ id: "e1" }] }));
  socket.drop();
  assert.deepEqual([client.online, client.records.all("clock")], [false, [clock("a", 1)]]);
  socket.accept(view([clock("b", 3)]));
  assert.deepEqual([client.online, client.views, client.story], [true, 2, []]);
  assert.deepEqual(client.records.all("clock"), [clock("b", 3)]);
});

test("only a patch about this seat, its faction or the rules counts as relevant", (t) => {
  const { client, socket } = connected(t);
  const counts = [
    { records: [clock("a", 1)] },
    { records: [{ kind: "offer", id: "theirs", faction: "voles" }] },
    { records: [{ kind: "offer", id: "ours", faction: "moles" }] },
    { removed: [{ kind: "offer", id: "ours" }] },
    { records: [{ kind: "phase", id: "phase" }] },
  ].map((changes) => {
    socket.emit("patch", patch(changes));
    return client.relevantPatches;
  });
  assert.deepEqual(counts, [0, 0, 1, 2, 3]);
});

test("game time runs on from the server's, except while paused", async (t) => {
  const { client, socket, pass } = open(t);
  socket.accept(view([], { now: 5_000 }));
  await pass(1_000);
  assert.equal(client.now(), 6_000);
  socket.emit("patch", patch({ now: 6_500, paused: true }));
  await pass(1_000);
  assert.equal(client.now(), 6_500);
});

test("a command waits for the first view", async (t) => {
  const { client, socket, pass } = open(t);
  const reply = client.send(NOTE);
  await pass(2_000);
  assert.deepEqual(socket.sent, []);
  socket.accept(view());
  await pass(400);
  socket.sent[0].ack(ACCEPTED);
  assert.deepEqual([await reply, client.done], [ACCEPTED, 1]);
});

test("an unanswered command makes it reconnect, and is resent with its id", async (t) => {
  const { client, socket, pass } = connected(t);
  client.send(NOTE);
  await pass(5_900);
  assert.deepEqual([socket.connects, client.online], [0, true]);
  await pass(100);
  assert.deepEqual([socket.connects, client.online], [1, false]);
  socket.accept(view());
  await pass(400);
  const [first, second] = socket.sent;
  assert.deepEqual([second.event, second.body], ["command", first.body]);
});

test("a timeout on an old connection does not end the new one", async (t) => {
  const { client, socket, pass } = connected(t);
  const preview = client.preview(NOTE);
  socket.drop();
  socket.accept(view());
  await pass(6_000);
  assert.deepEqual([await preview, socket.connects, client.online], [null, 0, true]);
});

test("a refusal stays until the next command", async (t) => {
  const { client, socket } = connected(t);
  client.send(NOTE);
  socket.sent[0].ack(refused("limit"));
  await settle();
  socket.emit("patch", patch({ records: [{ kind: "phase", id: "phase" }] }));
  assert.deepEqual([client.refusal.code, client.done], ["limit", 0]);
  client.send(NOTE);
  assert.equal(client.refusal, null);
});

test("a refusal for the wrong phase ends with that phase", async (t) => {
  const { client, socket } = connected(t);
  client.send(NOTE);
  socket.sent[0].ack(refused("out_of_phase"));
  await settle();
  socket.emit("patch", patch({ records: [clock("a", 1)] }));
  assert.equal(client.refusal.code, "out_of_phase");
  socket.emit("patch", patch({ records: [{ kind: "phase", id: "phase" }] }));
  assert.equal(client.refusal, null);
});

test("it knows whether its last safety call was accepted", async (t) => {
  const { client, socket } = connected(t);
  for (const [index, reply] of [ACCEPTED, refused("limit")].entries()) {
    client.send({ type: "safety.raise" });
    socket.sent[index].ack(reply);
    await settle();
    assert.equal(client.safetyCallWent, reply.ok);
  }
});

test("a card that the server does not know loses its view, and keeps trying", async (t) => {
  const { client, socket, pass } = connected(t, [clock("a", 1)]);
  socket.refuse("unauthorised");
  assert.equal(client.denial, refused("unauthorised").error.message);
  assert.deepEqual(client.records.all("clock"), []);
  await pass(3_000);
  assert.equal(socket.connects, 1);
  socket.accept(view());
  assert.equal(client.denial, null);
});

for (const code of ["unavailable", "fault"]) {
  test(`a connection refused as ${code} keeps its view, and is tried again`, async (t) => {
    const { client, socket, pass } = connected(t, [clock("a", 1)]);
    socket.refuse(code);
    await pass(1_000);
    assert.deepEqual([client.denial, socket.connects], [null, 1]);
    assert.deepEqual(client.records.all("clock"), [clock("a", 1)]);
  });
}

test("a revoked card leaves nothing in the browser, and never reconnects", async (t) => {
  const { client, socket, pass } = connected(t);
  client.store.put("draft", "a secret");
  socket.emit("revoked", { message: "revoked" });
  window.dispatchEvent(new Event("online"));
  await pass(10_000);
  assert.deepEqual([client.denial, client.me, socket.connects], ["revoked", undefined, 0]);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("a phone that wakes tests its socket, and replaces it only if it is dead", async (t) => {
  const { socket, pass } = connected(t);
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(socket.sent[0].event, "sync");
  await pass(3_000);
  socket.sent[0].ack({ ok: true });
  await pass(4_000);
  assert.equal(socket.connects, 0);
  document.dispatchEvent(new Event("visibilitychange"));
  await pass(4_000);
  assert.equal(socket.connects, 1);
});

test("it waits for a server that is busy, but not for ever", async (t) => {
  const { client, socket, pass } = connected(t);
  client.send(NOTE);
  for (let second = 1; second <= 30; second++) {
    assert.equal(socket.connects, 0);
    socket.io.emit("packet");
    await pass(1_000);
  }
  assert.equal(socket.connects, 1);
});

test("a safety call overtakes a command that is waiting, and keeps its id", async (t) => {
  const { client, socket } = connected(t);
  const fetched = t.mock.method(globalThis, "fetch", () => Promise.reject());
  client.send(NOTE);
  client.send({ type: "safety.raise" });
  const [path, { body }] = fetched.mock.calls[0].arguments;
  socket.sent[0].ack(ACCEPTED);
  await settle();
  assert.deepEqual([path, JSON.parse(body)], ["/api/v1/commands?", socket.sent[1].body]);
});

test("if its first websocket does not open in two seconds, it polls first from then on", async (t) => {
  const { socket, pass } = open(t);
  await pass(2_000);
  assert.deepEqual([socket.connects, socket.io.opts.transports[0]], [1, "polling"]);
  socket.io.emit("reconnect_attempt", 1);
  assert.equal(socket.io.opts.transports[0], "polling");
});

test("it reconnects at once when the network comes back", (t) => {
  const { socket } = connected(t);
  socket.drop();
  window.dispatchEvent(new Event("online"));
  assert.equal(socket.connects, 1);
});

test("each attempt to reconnect takes a new route, and every other one polls first", (t) => {
  const { io } = open(t).socket;
  const attempts = [1, 2, 3].map((attempt) => {
    io.emit("reconnect_attempt", attempt);
    return [io.opts.transports[0], io.opts.query.route];
  });
  assert.deepEqual(
    attempts.map(([transport]) => transport),
    ["websocket", "polling", "websocket"],
  );
  assert.equal(new Set(attempts.map(([, route]) => route)).size, 3);
});

test("a GM who looks through a seat asks as that seat, and sends nothing unasked", (t) => {
  const { client, socket } = open(t, "gm");
  socket.accept(view());
  client.sendSilently({ type: "seat.arrive" });
  assert.deepEqual(socket.io.opts.auth, { seat: "gm", as: "ada", language: "en" });
  assert.deepEqual([client.pathFor("/history"), socket.sent], ["/history?as=ada", []]);
});
