// What a player chooses is neither changed nor revealed, and what they share arrives.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { COACHED_FORM, WITHOUT_HINTS, startGate } from "./gate.mjs";
import { GAME, MAGNIFIED, PAGES, PROJECTORS, SECRET, SHORT_PHONES, launch, launchWithProfile, masked, open, program, settled, visit } from "./harness.mjs";
import { boxes, style } from "./layout.mjs";
import { click, games, radio, says, secretOf, secretsBox, start } from "./player.mjs";

const browser = await launch();
after(() => browser.close());
const game = games(browser);

async function copy(page) {
  await page.locator("[href='#share']").click();
  await page.locator("#share .address").click();
  return page.evaluate(() => getSelection().toString());
}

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
});

game("a teacher who corrects an invitation keeps one number for all, or chooses a number each", "page=setup", async (page) => {
  const invite = (phrase) => start(page, phrase, "Make an invitation");
  await (await secretsBox(page)).fill("27");
  await page.getByLabel("How many guesses").fill("8");
  await invite("The number is set");
  await click(page, "Set up a game", "Please type the number again");
  await page.getByLabel("How many guesses").fill("9");
  await invite("Not ready yet");
  await (await secretsBox(page)).fill("27");
  await invite("The number is set");
  assert.equal(new URL(page.url()).search, `?page=invite&limit=9&secret=${masked(27)}`);
  await click(page, "Set up a game", "Please type the number again");
  await radio(page, "Let the game choose a new number for each player").check();
  await invite("gets a new number");
});

game("a number that is left in the hidden box does not stay in the address bar", "page=setup", async (page) => {
  await (await secretsBox(page)).fill("73");
  await radio(page, "Let the game choose a new number for each player").check();
  await start(page, "Guess my number");
  assert.equal(page.url(), `${GAME}?game=warmer`);
});

game("reload and Back never send the form again", "page=setup", async (page) => {
  const methods = [];
  page.on("request", (request) => methods.push(request.method()));
  for (const [limit, verdict] of [["x", "Not ready yet"], ["5", "5 guesses left"]]) {
    await page.getByLabel("How many guesses").fill(limit);
    await start(page, verdict);
    await page.reload();
    await page.goBack();
    await page.goForward();
    await says(page, verdict);
  }
  assert.equal(methods.filter((method) => method === "POST").length, 2);
});

test("a send that fails shows no number, and Back returns to the form", async () => {
  const page = await open(browser, "page=setup");
  await page.getByLabel("How many guesses").fill("5");
  await (await secretsBox(page)).fill("73");
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent("framenavigated"), page.getByRole("button", { name: "Make an invitation" }).click()]);
  await page.context().setOffline(false);
  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  assert.deepEqual(entries.slice(-2).map(({ url }) => new URL(url).search), ["?page=setup", "?page=setup&posted=1"]);
  await page.goBack();
  await says(page, "Set up a game");
  assert.equal(await page.getByLabel("How many guesses").inputValue(), "5");
  await page.close();
});

test("the form passes a host that wants a Referer of its own site", async (t) => {
  const [gate, page] = [await startGate(t), await open(browser, "")];
  await page.goto(`${gate.url}?${COACHED_FORM}`);
  const [answer] = await Promise.all([page.waitForEvent("response"), page.getByRole("button", { name: "Make an invitation" }).click()]);
  assert.equal(answer.status(), 303);
  await page.close();
});

test("a send that a sign-in turns into a GET says so, and Back has the choices", async (t) => {
  const [gate, page] = [await startGate(t), await open(browser, "", { javaScriptEnabled: false })];
  await page.goto(`${gate.url}?${COACHED_FORM}`);
  await radio(page, "No hints").check();
  gate.asksToSignIn = true;
  await start(page, "It did not arrive", "Make an invitation");
  await page.goBack();
  await start(page, "gets a new number", "Make an invitation");
  assert.equal(page.url(), gate.url + WITHOUT_HINTS);
  await page.close();
});

game("Back from an invitation keeps the limit, and asks for the number", "page=setup", async (page) => {
  const invite = (phrase) => start(page, phrase, "Make an invitation");
  await radio(page, "Another number").check();
  await page.getByRole("textbox", { name: "Another number" }).fill("37");
  await page.getByLabel("How many guesses").fill("5");
  await (await secretsBox(page)).fill("13");
  await invite("The number is set");
  // Playwright has the page cache off.
  await page.goBack();
  await radio(page, "No hints").check();
  await invite("Not ready yet");
  await page.locator("#choose:focus").fill("13");
  await invite("The number is set");
  assert.equal(new URL(page.url()).search, `?page=invite&max=37&limit=5&hints=never&secret=${masked(13)}`);
});

for (const options of [{ viewport: SHORT_PHONES[0] }, { viewport: { width: 412, height: 915 } }, { locale: "ar" }, MAGNIFIED[0]]) {
  test(`all of a choice takes a tap, which shows only its own box and moves nothing ${JSON.stringify(options)}`, async () => {
    const page = await open(browser, "", { hasTouch: true, ...options });
    const places = () => boxes(page, "html, .choice, .button");
    for (const query of ["page=setup", PAGES["setup-bad"]]) {
      await visit(page, query);
      await settled(page);
      for (const [box, without] of [["#max", "[name=range][value='20']"], ["#choose", "[name=retype][value='0']"]]) {
        for (const [right, down] of [[0.03, 0.1], [0.97, 0.1], [0.5, 0.5], [0.85, 0.4], [0.03, 0.9], [0.97, 0.9]]) {
          for (const part of [without, box]) {
            const choice = page.locator(`.choice:has(${part})`);
            // As far down as the page goes, since it is there that a page which got shorter would slide.
            await choice.evaluate((one) => one.scrollIntoView());
            const [before, { x, y, width, height }] = [await places(), await choice.boundingBox()];
            await page.touchscreen.tap(x + right * width, y + down * height);
            await choice.locator(":checked").waitFor();
            assert.equal(await page.isVisible(box), part === box);
            assert.deepEqual(await places(), before);
          }
        }
      }
    }
    await page.close();
  });
}

test("a saved login is not filled into the form, and the secret is not taken for a password", async (t) => {
  const profile = mkdtempSync(`${tmpdir()}/guess-`);
  const own = await launchWithProfile(profile);
  t.after(() => own.close().then(() => rmSync(profile, { recursive: true })));
  const [manager, log, page] = [await own.newPage(), await own.newPage(), await own.newPage()];
  await manager.goto("chrome://password-manager/passwords");
  await manager.evaluate((url) => chrome.passwordsPrivate.addPassword({ url, username: "7", password: "63", note: "", useAccountStore: false }), GAME);
  await log.goto("chrome://password-manager-internals");
  const offers = async () => (await log.innerText("body")).match(/Decision: ASK the user/g)?.length ?? 0;

  await visit(page, "page=setup");
  assert.equal(await style(page, "#choose", "webkitTextSecurity"), "disc");
  const [sent] = await Promise.all([page.waitForRequest(/posted=1/), start(page, "Guess my number")]);
  assert.match(sent.postData(), /&limit=&hints=0&retype=0&choose=&/);
  await visit(page, "page=setup");
  await (await secretsBox(page)).pressSequentially("89");
  await start(page, "The number is set");
  assert.equal(await offers(), 0);

  // The same form with a password field, to show that this browser would have done both.
  await page.route(/page=setup&retype=1$/, async (route) => {
    const body = (await (await fetch(route.request().url())).text()).replace('name="choose" type="text"', 'name="choose" type="password"');
    await route.fulfill({ contentType: "text/html", body });
  });
  await visit(page, "page=setup&retype=1");
  await page.locator("#choose:autofill").waitFor();
  await (await secretsBox(page)).fill("");
  await (await secretsBox(page)).pressSequentially("89");
  await start(page, "The number is set");
  await log.getByText("Decision: ASK the user").first().waitFor();
});

test("a pupil plays a number of their own, and the teacher opens what is handed in", async () => {
  const teacher = await open(browser, "page=setup");
  await start(teacher, "gets a new number", "Make an invitation");
  const pupil = await open(browser, "");
  await pupil.goto(await teacher.innerText("#address"));
  await click(pupil, "Play", "Ready to play");
  for (const blank of ["", "  ", "\u3000", "\u00A0\u200F\u200B"]) {
    await pupil.getByLabel("your name").fill(blank);
    await start(pupil, "Ready to play");
    await pupil.locator("#name:invalid:focus").waitFor();
  }
  await pupil.getByLabel("your name").fill("Bo");
  await start(pupil, "Hello, Bo");
  await click(pupil, await secretOf(pupil), "You got it");
  const text = await copy(pupil);
  assert.match(text, /^Bo\n.*\nI found it in 1 guess/);
  await teacher.goto(text.match(/http\S+/)[0]);
  await says(teacher, "Well done, Bo!");
  assert.equal(await teacher.locator("#review [data-grade]").count(), 1);

  await click(pupil, "Play again", "Ready to play");
  assert.equal(await pupil.getByLabel("your name").inputValue(), "Bo");
  await pupil.getByLabel("your name").fill(" 李\u3000明");
  await start(pupil, "Hello, 李");
  await click(pupil, "Leave the game that was set for you", "Guess my number");
  await pupil.getByRole("link", { name: "Set up a game" }).waitFor();
  await Promise.all([teacher.close(), pupil.close()]);
});

test("a tap anywhere in the box selects the whole text", async () => {
  const page = await open(browser, "", { hasTouch: true });
  for (const query of [PAGES["handed-in"], PAGES.won]) {
    await visit(page, query);
    const box = page.locator(".copy");
    const [{ width, height }, text] = [await box.boundingBox(), await box.innerText()];
    for (const [x, y] of [[6, 6], [width - 6, 15], [width / 2, height / 2], [40, height - 15], [width - 6, height - 6]]) {
      await page.evaluate(() => getSelection().removeAllRanges());
      await box.tap({ position: { x, y } });
      assert.equal(await page.evaluate(() => getSelection().toString().trim()), text, `${x}, ${y}`);
    }
  }
  await page.close();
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
    const shown = () => ask(`location.href + document.body.innerText + [...document.querySelectorAll("input:not(#choose)")].map((one) => one.value)`);
    await page.getByLabel("How many guesses").fill("x");
    await (await secretsBox(page)).fill("89");
    assert.doesNotMatch(await shown(), /\b89\b/);
    await start(page, "Not ready yet");
    await page.getByLabel("How many guesses").fill("5");
    await (await secretsBox(page)).fill("89");
    await ask("window.isKept = true");
    await start(page, "The number is set");
    assert.ok(page.url().endsWith(`secret=${masked(89)}`));

    for (const verdict of ["Not ready yet", "Set up a game"]) {
      // The browser's own Back, since a script's answer could be lost as its page goes away.
      const { currentIndex, entries } = await devtools.send("Page.getNavigationHistory");
      await devtools.send("Page.navigateToHistoryEntry", { entryId: entries[currentIndex - 1].id });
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
  await says(sender, "Player 2 wins! Player 1 sent the challenge, and player 2 answered it. Player 1: I found it in 2 guesses. I played with hints. Player 2: I found it in 1 guess.");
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
    // The densest code that is still drawn.
    const padding = "x".repeat(300 - `${GAME}/?${PAGES.chosen}`.length);
    await page.goto(`${GAME}/${padding}?${PAGES.chosen}`);
    await page.locator(".code").scrollIntoViewIfNeeded();
    assert.equal(scan(await page.screenshot()).length, 300);
    assert.equal(await page.locator("meta[name=darkreader-lock]").count(), 1);
    const sheet = execFileSync("pdftoppm", ["-png", "-gray", "-r", "100", "-singlefile", "-"], { input: await page.pdf() });
    assert.equal(scan(sheet), await page.innerText("#address"));
    await page.close();
  });
}
