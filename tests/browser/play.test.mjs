// Whole games in Chromium, with JavaScript off.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GAME, SECRET, launch, open } from "./harness.mjs";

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
const secretOf = async (page) => (await page.locator("[name=secret]").inputValue()) / 34510;
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

async function start(page, phrase) {
  await page.getByRole("button", { name: "Start the game" }).click();
  await says(page, phrase);
}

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
  await click(page, "Challenge a friend", "to beat is 4 guesses");
  await click(page, "Play", "Guess my number");
  await click(page, 42, "You beat your friend's 4");
  await click(page, "Send your result back", "to beat is 1 guess");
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
  assert.match(await page.locator("#review").innerText(), /Perfect play|Your one guess was best/);
});

game("classic is started from its form and won by clicking", "", async (page) => {
  await page.getByRole("link", { name: "Classic" }).click();
  await page.getByLabel("your name").fill("Zoë <b>; & co");
  await page.getByLabel("Easy").check();
  await start(page, "7 guesses left");
  const secret = await secretOf(page);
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

game("warmer is won by keyboard alone, with one Tab in all", SECRET, async (page) => {
  await page.keyboard.press("Tab");
  for (const [typed, phrase] of [["50", "Nope"], ["ugh", "try that guess again"], ["42", "2 guesses"]]) {
    await page.locator("#pick:focus").waitFor();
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

game("a teacher chooses a secret, mends a slip, and a pupil finds it", "", async (page) => {
  await click(page, "Set up a game", "Set up a game");
  for (const name of ["Classic", "20", "Shading only"]) await radio(page, name).check();
  await page.getByLabel("Guesses allowed").fill("5");
  await page.getByLabel("Choose the secret").fill("31");
  await start(page, "Not quite ready");
  assert.equal(await page.locator("#choose-problem").innerText(), "This must be a whole number from 1 to 20.");
  await page.getByLabel("Choose the secret").fill("13");
  await start(page, "Classic, 1 to 20, in at most 5 guesses");
  assert.equal(new URL(page.url()).search, "?page=invite&game=classic&max=20&limit=5&hints=shade&secret=448630");

  await click(page, "Play", "Ready to play");
  await page.getByLabel("your name").fill("Bo");
  await start(page, "Hello, Bo");
  await click(page, 10, "Too low");
  assert.equal(await link(page, "9, ruled out").count(), 1);
  await click(page, 13, "2 guesses, with hints");
});

game("the name and a small range follow the player, and the current game's link keeps it", "", async (page) => {
  await page.getByRole("link", { name: "Classic" }).click();
  await page.getByLabel("your name").fill("Al");
  await page.getByText("More settings").click();
  await page.getByLabel("any number").fill("12");
  await start(page, "1 to 12");
  const secret = await secretOf(page);
  await page.getByRole("link", { name: "Classic" }).click();
  await page.waitForURL(/secret=/);
  assert.equal(await secretOf(page), secret);

  await page.getByRole("link", { name: "Highlow" }).click();
  await says(page, "Welcome, Al! Choose any from 1 to 12");
  await click(page, "1000", "1 to 1000");
  await click(page, "I'm ready", "My guess is 500");
  await click(page, "500 is correct", "Thank you");
  await click(page, "Undo", "My guess is 500");

  await click(page, "Set up a game", "Set up a game");
  assert.equal(await page.getByLabel("Choose the secret").isVisible(), false);
  await radio(page, "Classic").check();
  await page.getByLabel("Easy").check();
  assert.equal(await page.getByLabel("any number").isVisible(), false);
  await start(page, "Hello, Al! I'm thinking of a number from 1 to 100. 7 guesses left.");
});

game("today's number is one click away, and is the number of its date", "", async (page) => {
  await link(page, "Today's number").click();
  const date = await page.locator("time").innerText();
  await click(page, await secretOf(page), "You got it");
  assert.ok(page.url().includes(`day=${date}&`));
  await click(page, "Challenge a friend", date);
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

test("the game plays inside another page's iframe", async () => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.setContent(`<iframe src="${GAME}?${SECRET}" title="Guess" width="400" height="660"></iframe>`);
  const frame = page.frameLocator("iframe");
  await click(frame, 50, "Nope");
  await frame.getByLabel("Type a guess").fill("42");
  await frame.getByRole("button", { name: "Guess" }).click();
  await says(frame, "2 guesses");
  await page.close();
});
