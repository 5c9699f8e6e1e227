// A game and an invitation in a stock Firefox, which Playwright cannot drive. FIREFOX names it if it is not on PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { COACHED_FORM, WITHOUT_HINTS, startGate } from "./gate.mjs";
import { GAME, PHONE, masked, program, settled } from "./harness.mjs";

const launch = (options) =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: program("FIREFOX", "firefox-esr"),
    // No host name resolves. With no page cache, Back has to go by the headers.
    extraPrefsFirefox: { "network.dns.disabled": true, "browser.sessionhistory.max_total_viewers": 0 },
    ...options,
  });

async function click(page, selector) {
  await settled(page);
  await Promise.all([page.waitForNavigation(), page.click(selector)]);
}

test("Firefox keeps the secret over Back, and plays to the end", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(PHONE);
  const secret = () => page.$eval("[name=secret]", (field) => field.value).then((value) => value / masked(1));

  await page.goto(GAME);
  const drawn = await secret();
  for (let round = 0; round < 3; round++) {
    await click(page, `#board a[href$="pick=${drawn === 1 ? 2 : 1}"]`);
    await page.goBack();
    assert.equal(await secret(), drawn);
  }
  await click(page, ".switch a");
  for (let turn = 0; turn < 9 && (await page.$("#coach a")); turn++) await click(page, "#coach a");
  assert.match(await page.title(), new RegExp(`You got it.* found ${drawn} `));
  assert.ok(await page.$eval("[href='#share']", (share) => share.getBoundingClientRect().bottom <= innerHeight));
});

test("a send that a sign-in turns into a GET says so, and Back has the choices", async (t) => {
  const [gate, browser] = [await startGate(t), await launch()];
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${gate.url}?${COACHED_FORM}`);
  await settled(page);
  await page.click("[name=hints][value=never]");
  gate.asksToSignIn = true;
  await click(page, "button[value=invite]");
  assert.match(await page.title(), /It did not arrive/);
  await page.goBack();
  await click(page, "button[value=invite]");
  assert.equal(page.url(), gate.url + WITHOUT_HINTS);
});

test("Firefox's history holds the invitation, but not the number that was typed", async (t) => {
  const profile = mkdtempSync(`${tmpdir()}/guess-`);
  const browser = await launch({ userDataDir: profile });
  t.after(() => browser.close().then(() => rmSync(profile, { recursive: true })));
  const page = await browser.newPage();
  await page.goto(`${GAME}?page=setup`);
  await settled(page);
  await page.click("#choose-label");
  await page.type("#choose", "73");
  await click(page, "button[value=invite]");
  // Another number in a query, to show that this history would have kept it.
  await page.goto(`${GAME}?choose=58`);
  await browser.close();

  const script = "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).execute('select url from moz_places'))";
  const history = execFileSync("python3", ["-c", script, `${profile}/places.sqlite`], { encoding: "utf8" });
  assert.ok(history.includes(`?page=invite&secret=${masked(73)}`), history);
  assert.deepEqual(history.match(/choose=\d*/g), ["choose=58"]);
  assert.doesNotMatch(history, /posted/);
});
