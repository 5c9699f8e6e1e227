// What a player chooses is neither changed nor revealed, and what they share arrives.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { GAME, PAGES, PROJECTORS, SECRET, launch, open, program, settled, visit } from "./harness.mjs";
import { click, games, radio, says, start } from "./player.mjs";

const browser = await launch();
after(() => browser.close());
const game = games(browser);

game("each setting has one answer on screen, and that one starts", "page=setup", async (page) => {
  const typed = page.getByRole("textbox", { name: "Another number" });
  assert.equal(await typed.isVisible(), false);
  await radio(page, "Another number").check();
  await typed.fill("2000");
  await page.getByLabel("How many guesses").fill("4");
  await start(page, "Not ready yet");
  await radio(page, "20").check();
  assert.equal(await typed.isVisible(), false);
  await start(page, "from 1 to 20");
  await says(page, "4 guesses left");

  await click(page, "Set up a game", "Set up a game");
  await radio(page, "Think of a number").check();
  assert.equal(await page.getByLabel("Choose the number").isVisible(), false);
});

for (const cache of ["on", "off"]) {
  test(`Back never shows a chosen secret, with the back/forward cache ${cache}`, async (t) => {
    // Only the whole browser has that cache.
    const ignoreDefaultArgs = cache === "on" ? ["--disable-back-forward-cache"] : [];
    const own = await launch({ executablePath: program("CHROMIUM", "chromium"), ignoreDefaultArgs });
    t.after(() => own.close());
    const page = await open(own, "page=setup");
    const devtools = await page.context().newCDPSession(page);
    // Playwright loses track of a page that comes from the cache, so this asks the browser itself.
    const ask = async (expression) => (await devtools.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
    const shown = () => ask(`location.href + document.body.innerText + [...document.querySelectorAll("input:not([type=password])")].map((one) => one.value)`);
    await page.getByLabel("How many guesses").fill("x");
    await page.getByLabel("Choose the number").fill("89");
    assert.doesNotMatch(await shown(), /\b89\b/);
    await start(page, "Not ready yet");
    await page.getByLabel("How many guesses").fill("5");
    await ask("window.isKept = true");
    await start(page, "The number is set");
    assert.ok(page.url().endsWith(`secret=${89 * 34510}`));

    for (const verdict of ["Not ready yet", "Set up a game"]) {
      await ask("history.back()");
      for (let tries = 0; !(await ask(`document.readyState === "complete" && document.title`).catch(() => "") || "").startsWith(verdict); tries++) {
        assert.ok(tries < 1000, `Back did not lead to ${verdict}`);
        await new Promise((done) => setTimeout(done, 20));
      }
      assert.doesNotMatch(await shown(), /\b89\b/);
      if (verdict === "Not ready yet") assert.equal(await ask("window.isKept === true"), cache === "on");
    }
    await page.close();
  });
}

test("a challenge goes to a friend in one copy, and the result comes back", async () => {
  const copy = async (page) => {
    await settled(page);
    await page.locator("#share [aria-labelledby]").click();
    return page.evaluate(() => getSelection().toString());
  };
  const sender = await open(browser, `limit=7&name=Alice&hints=1&${SECRET}`);
  await click(sender, 50, "Nope");
  await click(sender, 42, "You got it");
  const challenge = await copy(sender);
  assert.match(challenge, /at most 7 guesses\nI found it in 2 guesses. I played with hints.\n⬜✅\nhttp/);

  const friend = await open(browser, "", { locale: "es-MX" });
  await friend.goto(challenge.match(/http\S+/)[0]);
  await click(friend, "Jugar", "Adivina mi número");
  await click(friend, 42, "Ganaste a tu rival");

  await sender.goto((await copy(friend)).match(/http\S+/)[0]);
  await says(sender, "Player 2 wins! Player 1: I found it in 2 guesses. I played with hints. Player 2: I found it in 1 guess.");
  await click(sender, "Play a new number and challenge back", "7 guesses left");
  await Promise.all([sender.close(), friend.close()]);
});

const scan = (png) => execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: png, encoding: "utf8" }).trim();

for (const options of [{}, { colorScheme: "dark" }, { forcedColors: "active", colorScheme: "dark" }, { locale: "de" }, { locale: "ar" }]) {
  test(`the code scans from a projector and from paper ${JSON.stringify(options)}`, async () => {
    const page = await open(browser, "", { viewport: PROJECTORS[0], ...options });
    for (const query of [PAGES.invitation, PAGES.chosen, PAGES.result]) {
      await visit(page, query);
      const address = await page.innerText("#address");
      assert.ok(address.startsWith(`${GAME}?page=`));
      assert.equal(scan(await page.screenshot()), address);
      assert.ok(await page.$eval(".code", (code) => code.getBoundingClientRect().bottom <= innerHeight));
    }
    const sheet = execFileSync("pdftoppm", ["-png", "-gray", "-r", "100", "-singlefile", "-"], { input: await page.pdf() });
    assert.equal(scan(sheet), await page.innerText("#address"));
    await page.close();
  });
}
