import assert from "node:assert/strict";
import { test } from "node:test";
import { ACCEPTED, fakeBrowser, refused, settle, source } from "./support.js";

const { Outbox } = await source("connection/outbox.ts");
const { LocalStore } = await source("connection/localStore.ts");

const note = (text) => ({ type: "message.send", text });
const SAFETY_CALL = { type: "safety.raise" };

/** An outbox as a page that has just loaded has it, with the server's side of its transport. */
function openPage({ online = true, seat = "ada" } = {}) {
  const page = { online, sent: [], replies: [], store: new LocalStore(seat) };
  let acknowledge;
  page.outbox = new Outbox(page.store, {
    isOnline: () => page.online,
    deliver: (body) => {
      page.sent.push(body);
      return new Promise((resolve) => {
        acknowledge = resolve;
      });
    },
    overtake: () => {},
    answered: (reply) => page.replies.push(reply),
  });
  /** Answers the latest command. Null is a reply that never came. */
  page.answer = (reply) => {
    acknowledge(reply);
    return settle();
  };
  page.texts = () => page.sent.map(({ text, type }) => text ?? type);
  void page.outbox.flush();
  return page;
}

test("commands go one at a time, in order, each with its own id", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage();
  for (const text of ["a", "b", "c"]) page.outbox.enqueue(note(text));
  await pass(2_000);
  assert.deepEqual(page.texts(), ["a"]);
  for (let count = 0; count < 3; count++) await page.answer(ACCEPTED);
  assert.deepEqual(page.texts(), ["a", "b", "c"]);
  assert.equal(new Set(page.sent.map(({ id }) => id)).size, 3);
  assert.equal(page.outbox.size, 0);
});

for (const reply of [null, refused("unavailable"), refused("too_fast")]) {
  test(`after ${reply?.error.code ?? "no reply"}, a command is resent with its id`, async (t) => {
    const pass = fakeBrowser(t);
    const page = openPage();
    const answered = page.outbox.enqueue(note("a"));
    page.outbox.enqueue(note("b"));
    await page.answer(reply);
    assert.equal(page.sent.length, 1, "it pauses first");
    await pass(400);
    assert.deepEqual(page.sent, [page.sent[0], page.sent[0]]);
    assert.deepEqual(page.replies, []);
    await page.answer(ACCEPTED);
    assert.deepEqual(await answered, ACCEPTED);
  });
}

test("any other refusal is final, and the next command goes", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage();
  const answered = page.outbox.enqueue(note("a"));
  page.outbox.enqueue(note("b"));
  await page.answer(refused("out_of_phase"));
  await pass(2_000);
  assert.equal((await answered).error.code, "out_of_phase");
  assert.deepEqual(page.texts(), ["a", "b"]);
});

test("a command that is on its way is not sent twice, but can be sent again after", async (t) => {
  fakeBrowser(t);
  const page = openPage();
  const both = Promise.all([page.outbox.enqueue(note("a")), page.outbox.enqueue(note("a"))]);
  assert.equal(page.outbox.holds(note("a")), true);
  await page.answer(ACCEPTED);
  assert.deepEqual(await both, [ACCEPTED, ACCEPTED]);
  assert.equal(page.sent.length, 1);
  page.outbox.enqueue(note("a"));
  assert.notEqual(page.sent[1].id, page.sent[0].id);
});

test("a command waits while offline, for up to a minute", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage({ online: false });
  const old = page.outbox.enqueue(note("old"));
  await pass(30_000);
  page.outbox.enqueue(note("recent"));
  await pass(29_000);
  assert.deepEqual([page.outbox.size, page.sent], [2, []]);
  await pass(2_000);
  assert.equal((await old).error.code, "too_old");
  page.online = true;
  await pass(400);
  assert.deepEqual(page.texts(), ["recent"]);
});

test("a command that expires after being sent is told apart from one that never went", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage();
  page.outbox.enqueue(note("sent"));
  page.outbox.enqueue(note("unsent"));
  page.online = false;
  await page.answer(null);
  await pass(61_000);
  const [sent, unsent] = page.replies.map(({ error }) => error);
  assert.deepEqual([sent.code, unsent.code], ["too_old", "too_old"]);
  assert.notEqual(sent.message, unsent.message);
});

test("a command expires if the device's clock is set back", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage({ online: false });
  const answered = page.outbox.enqueue(note("a"));
  t.mock.method(Date, "now", () => -3_600_000);
  await pass(400);
  assert.equal((await answered).error.code, "too_old");
});

test("a safety call goes ahead of every move that waits", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage({ online: false });
  for (const command of [note("a"), note("b"), SAFETY_CALL]) page.outbox.enqueue(command);
  page.online = true;
  await pass(400);
  for (let count = 0; count < 3; count++) await page.answer(ACCEPTED);
  assert.deepEqual(page.texts(), ["safety.raise", "a", "b"]);
});

test("a safety call never expires", async (t) => {
  const pass = fakeBrowser(t);
  const page = openPage({ online: false });
  page.outbox.enqueue(SAFETY_CALL);
  await pass(10 * 60_000);
  assert.equal(page.outbox.holdsSafetyCall, true);
  page.online = true;
  await pass(400);
  await page.answer(ACCEPTED);
  assert.deepEqual([page.texts(), page.outbox.holdsSafetyCall], [["safety.raise"], false]);
});

test("after a reload, what was unanswered is sent with the same id, by that seat alone", async (t) => {
  fakeBrowser(t);
  const before = openPage();
  for (const text of ["a", "b", "c"]) before.outbox.enqueue(note(text));
  await before.answer(ACCEPTED);
  assert.equal(openPage({ seat: "bea" }).outbox.size, 0);
  const after = openPage();
  await after.answer(ACCEPTED);
  assert.deepEqual(after.texts(), ["b", "c"]);
  assert.equal(after.sent[0].id, before.sent[1].id);
});

test("a draft is kept through a refusal, and cleared on acceptance even after a reload", async (t) => {
  fakeBrowser(t);
  const before = openPage();
  before.store.put("draft", "hello");
  before.outbox.enqueue(note("hello"), "draft");
  await before.answer(refused("limit"));
  assert.equal(before.store.get("draft", null), "hello");
  before.outbox.enqueue(note("hello"), "draft");
  const after = openPage();
  await after.answer(ACCEPTED);
  assert.equal(after.store.get("draft", null), null);
});

test("what is typed while a draft is on its way is kept", async (t) => {
  fakeBrowser(t);
  const page = openPage();
  page.store.put("draft", "hello");
  page.outbox.enqueue(note("hello"), "draft");
  page.store.put("draft", "hello and more");
  await page.answer(ACCEPTED);
  assert.equal(page.store.get("draft", null), "and more");
});

test("it works in a browser whose storage is full", async (t) => {
  fakeBrowser(t);
  t.mock.method(localStorage, "setItem", () => {
    throw new Error("quota");
  });
  const page = openPage();
  const answered = page.outbox.enqueue(note("a"));
  await page.answer(ACCEPTED);
  assert.deepEqual(await answered, ACCEPTED);
});
