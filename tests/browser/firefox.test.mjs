// One whole game in a stock Firefox, which Playwright cannot drive. FIREFOX names it if it is not on PATH.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { GAME, PHONE, masked, program, settled } from "./harness.mjs";

test("Firefox keeps the secret over Back, and plays to the end", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("FIREFOX", "firefox-esr"),
    // No host name resolves. With no page cache, Back has to go by the headers.
    extraPrefsFirefox: { "network.dns.disabled": true, "browser.sessionhistory.max_total_viewers": 0 },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.setViewport(PHONE);
  const secret = () => page.$eval("[name=secret]", (field) => field.value).then((value) => value / masked(1));
  const click = async (selector) => {
    await settled(page);
    await Promise.all([page.waitForNavigation(), page.click(selector)]);
  };

  await page.goto(GAME);
  const drawn = await secret();
  for (let round = 0; round < 3; round++) {
    await click(`#board a[href$="pick=${drawn === 1 ? 2 : 1}"]`);
    await page.goBack();
    assert.equal(await secret(), drawn);
  }
  await click(".switch a");
  for (let turn = 0; turn < 9 && (await page.$("#coach a")); turn++) await click("#coach a");
  assert.match(await page.title(), new RegExp(`You got it.* found ${drawn} `));
  assert.ok(await page.$eval("[href='#share']", (share) => share.getBoundingClientRect().bottom <= innerHeight));
});
