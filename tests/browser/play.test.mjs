// Whole games in Chromium, with JavaScript off.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SECRET, launch, manualsFrame } from "./harness.mjs";
import { click, games, link, radio, says, secretOf, secretsBox, start } from "./player.mjs";

const browser = await launch();
after(() => browser.close());

const game = games(browser);

game("warmer is won by clicking", SECRET, async (page) => {
  await click(page, 50, "Nope, that's not it");
  await click(page, 30, "you're getting colder");
  await click(page, 41, "you're getting warmer");
  assert.equal(await link(page, "41").count(), 0);
  await click(page, 42, "4 guesses");
});

game("a drawn secret is found by following the coach", "", async (page) => {
  await link(page, "Show hints").click();
  for (let turn = 1; turn <= 9; turn++) {
    await page.locator("#coach a").click();
    await page.locator(`.picks li:nth-child(${turn}), #review`).waitFor();
    await page.waitForLoadState();
    if (await page.locator("#review").count()) break;
  }
  await says(page, "You got it");
  assert.match(await page.locator("#review").innerText(), /the coach needs at most 9 guesses/);
  assert.equal(await page.locator(".example, .wasted").count(), 0);
});

game("classic is started from its form and won by clicking", "", async (page) => {
  await page.getByRole("link", { name: "Higher or lower" }).click();
  await page.getByLabel("your name").fill("Zoë <b>; & co");
  await page.keyboard.press("Enter");
  await start(page, "7 guesses left", "Easy");
  const secret = await secretOf(page);
  await click(page, secret > 50 ? 1 : 100, secret > 50 ? "Too low" : "Too high");
  await click(page, secret, "Well done, Zoë <b>; & co!");
});

game("highlow is played by clicking, through a slip", "game=highlow&max=3", async (page) => {
  await click(page, "I'm ready", "My guess is 2");
  await click(page, "2 is too low", "My guess is 3");
  await click(page, "3 is too high", "cheating");
  await click(page, "Change what I said about 2", "My guess is 2");
  await click(page, "2 is correct", "1 guess");
});

game("highlow's access keys answer", "game=highlow&answers=", async (page) => {
  for (const [key, phrase] of [["h", "My guess is 25"], ["l", "My guess is 37"], ["c", "3 guesses"]]) {
    await page.waitForLoadState();
    // Playwright's own Alt+key carries no text, which an access key needs.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", modifiers: 1, key, text: key, unmodifiedText: key });
    await says(page, phrase);
  }
});

game("warmer is won by keyboard alone, with one Tab in all", SECRET, async (page) => {
  await page.keyboard.press("Tab");
  for (const [typed, phrase] of [["50", "Nope"], ["ugh", "try that guess again"], ["42", "2 guesses"]]) {
    await page.locator("#pick:focus").waitFor();
    await page.keyboard.type(`${typed}\n`);
    await says(page, phrase);
  }
});

game("a second Enter leaves the clue on the screen", SECRET, async (page) => {
  await page.getByLabel("Tap a number, or type").fill("50");
  await page.keyboard.press("Enter");
  await says(page, "Nope");
  await page.locator("#pick:focus").waitFor();
  await page.keyboard.press("Enter");
  // Had it been sent, this would be typed into a page that is going away.
  await page.keyboard.type("41\n");
  await says(page, "warmer");
  await page.goBack();
  await says(page, "Nope");
});

game("Back, reload and a bookmark keep the game", SECRET, async (page) => {
  await click(page, 50, "Nope");
  await click(page, 41, "warmer");
  const [bookmark, shown] = [page.url(), await page.locator("main").innerText()];
  await page.reload();
  assert.equal(await page.locator("main").innerText(), shown);
  await click(page, 10, "colder");
  await page.goBack();
  assert.equal(await page.locator("main").innerText(), shown);

  const later = await browser.newPage();
  await later.goto(bookmark);
  await click(later, 42, "3 guesses");
  await later.close();
});

game("a teacher chooses a secret, mends a slip, and a pupil finds it", "", async (page) => {
  await click(page, "Set up a game", "Set up a game");
  for (const name of ["Higher or lower", "20", "Only show the numbers left"]) await radio(page, name).check();
  await page.getByLabel("How many guesses").fill("5");
  await (await secretsBox(page)).fill("31");
  await start(page, "Not ready yet");
  assert.equal(await page.locator("#choose-problem").innerText(), "Please type the number. It must be a whole number from 1 to 20.");
  await page.keyboard.type("13");
  await start(page, "The number is set");
  assert.equal(new URL(page.url()).search, "?page=invite&game=classic&max=20&limit=5&hints=shade&secret=448630");

  await click(page, "Play", "Ready to play");
  await page.getByLabel("your name").fill("Bo");
  await start(page, "Hello, Bo");
  await click(page, 10, "Too low");
  await link(page, "Hide hints").click();
  await link(page, "Show hints").click();
  await link(page, "9, not possible").waitFor();
  assert.equal(await page.locator("#coach a").count(), 0);
  await click(page, 13, "with hints");
});

game("the name follows the player, and Classic always asks how hard", "", async (page) => {
  const menu = (name) => page.getByRole("link", { name }).click();
  await menu("Higher or lower");
  await page.getByLabel("your name").fill("Al");
  await start(page, "7 guesses left", "Easy");
  const secret = await secretOf(page);
  await menu("Higher or lower");
  await page.waitForURL(/secret=/);
  assert.equal(await secretOf(page), secret);

  await menu("Think of a number");
  await says(page, "Welcome, Al");
  await click(page, "1000", "1 to 1000");
  await click(page, "I'm ready", "My guess is 500");
  await click(page, "500 is correct", "Thank you");
  await click(page, "Undo", "My guess is 500");

  await menu("Higher or lower");
  await start(page, "Hello, Al! Choose a number from 1 to 20", "Small");
  await click(page, "Give up", "You gave up");
  await click(page, "Change difficulty", "Ready to play");
  await page.getByLabel("your name").fill("Bo");
  await start(page, "Set up a game", "More settings");
  await start(page, "Hello, Bo! Choose a number from 1 to 20");
});

game("a language is chosen in the middle of a game", SECRET, async (page) => {
  await click(page, 50, "Nope");
  await click(page, "Language", "Language");
  await click(page, "Deutsch", "näher zu kommen als 50");
  await click(page, 42, "mit 2 Versuchen");
  await click(page, "Noch mal spielen", "Rate meine Zahl");
});

game("today's number is one click away, and is the number of its date", "", async (page) => {
  await link(page, "Today's number").click();
  const date = await page.locator("time").innerText();
  await click(page, await secretOf(page), "You got it");
  assert.ok(page.url().includes(`day=${date}&`));
  await link(page, "Challenge a friend").click();
  await click(page, "Open the invitation", "The first player found it in 1 guess");
  assert.equal(await page.locator("time").innerText(), date);
});

game("Back over the first pick keeps the secret", "", async (page) => {
  for (let round = 0; round < 3; round++) {
    const secret = await secretOf(page);
    await click(page, secret === 1 ? 2 : 1, "Nope");
    await page.goBack();
    await says(page, "Guess my number");
    assert.equal(await secretOf(page), secret);
  }
});

test("the game plays inside the manual's iframe", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.setContent(manualsFrame(SECRET));
  const frame = page.frameLocator("iframe");
  await click(frame, 50, "Nope");
  await frame.getByLabel("Tap a number, or type").fill("42");
  await frame.getByRole("button", { name: "Guess" }).click();
  await says(frame, "2 guesses");
  await page.close();
});
