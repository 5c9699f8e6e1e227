// The engine of Safari and of every iPad, as WebKitGTK, through plain WebDriver calls. It needs a display, so Xvfb gives it one.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { COACHED_FORM, WITHOUT_HINTS, startGate } from "./gate.mjs";
import { GAME, SECRET, manualsFrame, masked } from "./harness.mjs";

const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address();
await once(probe.close(), "close");
// In a group of its own, so that one signal ends the display, the driver and the browser.
const driver = spawn("timeout", ["600", "xvfb-run", "--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], { detached: true, stdio: "ignore" });
process.on("exit", () => process.kill(-driver.pid));
driver.unref();

async function call(path, body, method = "POST") {
  const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) })).json();
  if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

/** Tries until `attempt` no longer throws. */
async function eventually(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 600) throw error;
      await pause(100);
    }
  }
}

const { sessionId } = await eventually(() => call("", { capabilities: {} }));
after(() => call(`/${sessionId}`, undefined, "DELETE"));
const send = (path, body = {}) => call(`/${sessionId}${path}`, body);
const ask = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
const find = async (value) => `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
const visit = (query) => send("/url", { url: `${GAME}?${query}` });
const says = (phrase) => eventually(async () => assert.match(await ask(`document.readyState === "complete" && document.title`), phrase));
const ENTER = "\uE007";

async function tap(selector, phrase = /./) {
  await eventually(async () => assert.equal(await ask("document.getAnimations().length"), 0));
  await send(`${await find(selector)}/click`);
  await says(phrase);
}

async function type(selector, text, phrase = /./) {
  await send(`${await find(selector)}/value`, { text });
  await says(phrase);
}

test("warmer is won by tapping and typing, and the board stays in place", async () => {
  const board = () => ask(`JSON.stringify(document.querySelector("#board").getBoundingClientRect())`);
  await visit(SECRET);
  const place = await board();
  await tap("#board a[href$='pick=50']", /Nope/);
  await tap("#board a[href$='pick=41']", /warmer!/);
  assert.equal(await board(), place);
  await type("#pick", `42${ENTER}`, /You found 42 in 3 guesses/);
  await tap("[href='#share']");
  await tap(".copy .address");
  assert.match(await ask("getSelection().toString()"), /^Warmer or colder.*page=invite&beat=3/s);
});

test("classic starts with the difficulty that is tapped, and is won", async () => {
  await visit("game=classic");
  await type("#name", `Al${ENTER}`);
  await tap("button[value=easy]", /Hello, Al!.*7 guesses left/);
  const secret = (await ask(`document.querySelector("[name=secret]").value`)) / masked(1);
  await tap(`#board a[href$='pick=${secret > 50 ? 1 : 100}']`, secret > 50 ? /Too low/ : /Too high/);
  await tap(`#board a[href$='pick=${secret}']`, /Well done, Al!/);
});

test("highlow finds the number", async () => {
  await visit("game=highlow");
  await tap(".primary", /My guess is 50/);
  await tap("[accesskey=h]", /My guess is 25/);
  await tap("[accesskey=c]", /Your number is 25/);
});

test("a secret is set up under dots, and found", async () => {
  await visit("page=setup");
  await tap("#choose-label");
  await type("#choose", "13");
  assert.equal(await ask(`getComputedStyle(document.querySelector("#choose")).webkitTextSecurity`), "disc");
  await tap("button[value=invite]", /The number is set/);
  assert.equal(await ask("location.search"), `?page=invite&secret=${masked(13)}`);
  await tap(".primary", /Ready to play/);
  await type("#name", `Bo${ENTER}`, /Hello, Bo/);
  await tap("#board a[href$='pick=13']", /You got it/);
});

test("Back from an invitation keeps the limit, and asks for the number", async () => {
  await visit("page=setup");
  await tap("#max-label");
  await type("#max", "37");
  await type("#limit", "5");
  await tap("#choose-label");
  await type("#choose", "13");
  await tap("button[value=invite]", /The number is set/);
  await send("/back");
  await says(/Set up a game/);
  await tap("[name=hints][value=never]");
  await tap("button[value=invite]", /Not ready yet/);
  await type("#choose", "13");
  await tap("button[value=invite]", /The number is set/);
  assert.equal(await ask("location.search"), `?page=invite&max=37&limit=5&hints=never&secret=${masked(13)}`);
});

const FAILED_SENDS = {
  async "a sign-in"(gate) {
    gate.asksToSignIn = true;
    await tap("button[value=invite]");
  },
  async "a reload"(gate) {
    gate.stop();
    await tap("button[value=invite]", /^(?!Set up a game)/);
    await gate.restart();
    await send("/refresh");
  },
};

for (const [cause, fail] of Object.entries(FAILED_SENDS)) {
  test(`a send that ${cause} turns into a GET says so, and Back has the choices`, async (t) => {
    const gate = await startGate(t);
    await send("/url", { url: `${gate.url}?${COACHED_FORM}` });
    await tap("[name=hints][value=never]");
    await fail(gate);
    await says(/It did not arrive/);
    await send("/back");
    await says(/Set up a game/);
    await tap("button[value=invite]", /gets a new number/);
    assert.equal(await ask("location.search"), WITHOUT_HINTS);
  });
}

test("forms are sent from inside the manual's frame, on a page of another origin", async (t) => {
  const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(manualsFrame(SECRET)));
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close().closeAllConnections());
  await send("/url", { url: `http://127.0.0.1:${site.address().port}/` });
  await send("/frame", { id: 0 });
  await tap("#pick");
  await type("#pick", `42${ENTER}`, /You found 42 in 1 guess/);
  await tap("nav [href='?page=setup']", /Set up a game/);
  await tap("button[value=invite]", /gets a new number/);
});
