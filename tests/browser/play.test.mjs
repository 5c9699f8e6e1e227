// Whole games in Chromium, with JavaScript off.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SECRET, launch, open } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

function game(title, query, play) {
  test(title, async () => {
    const page = await open(browser, query, { javaScriptEnabled: false });
    await play(page);
    assert.deepEqual(page.complaints, []);
    assert.deepEqual(await page.context().cookies(), []);
    await page.close();
  });
}

const says = (page, phrase) => page.locator("#verdict", { hasText: phrase }).waitFor();
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function click(page, name, phrase) {
  await link(page, String(name)).click();
  await says(page, phrase);
}

game("warmer is won by clicking, and the friend's link has the same secret", SECRET, async (page) => {
  await click(page, 50, "Nope, that's not it");
  await click(page, 30, "you're getting colder");
  await click(page, 41, "you're getting warmer");
  assert.equal(await link(page, "41").count(), 0);
  await click(page, 42, "4 guesses");
  await click(page, "Challenge a friend", "Guess my number");
  await click(page, 42, "1 guess");
});

game("a drawn secret is found by following the coach", "", async (page) => {
  await link(page, "Show hints").click();
  for (let turn = 1; turn <= 9; turn++) {
    await page.locator("#coach a").click();
    await page.locator(`.picks li:nth-child(${turn})`).waitFor();
    await page.waitForLoadState();
    if (await page.locator("#review").count()) break;
  }
  await says(page, "You got it");
  assert.match(await page.locator("#review").innerText(), /You matched the coach/);
});

game("classic is started from its form and won by clicking", "", async (page) => {
  await page.getByRole("link", { name: "Classic" }).click();
  await page.getByLabel("your name").fill("Zoë <b>; & co");
  await page.getByLabel("Easy").check();
  await page.getByRole("button").click();
  await says(page, "7 guesses left");
  const secret = (await page.locator("[name=secret]").inputValue()) / 34510;
  await click(page, secret > 50 ? 1 : 100, secret > 50 ? "Too low" : "Too high");
  await click(page, secret, "Well done, Zoë <b>; & co!");
});

game("highlow is played by clicking, through a slip", "game=highlow&max=3", async (page) => {
  await click(page, "I'm ready", "My guess is 2");
  await click(page, "2 is too low", "My guess is 3");
  await click(page, "3 is too high", "cheating");
  await click(page, "Take back “2 is too low”", "My guess is 2");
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

game("warmer is won by keyboard alone, with one Tab a guess", SECRET, async (page) => {
  for (const [typed, phrase] of [["50", "Nope"], ["ugh", "try that guess again"], ["42", "2 guesses"]]) {
    await page.waitForLoadState();
    await page.keyboard.press("Tab");
    await page.keyboard.type(`${typed}\n`);
    await says(page, phrase);
  }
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
