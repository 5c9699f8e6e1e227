// Where things are, on every kind of screen and on paper.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { GAME, MAGNIFIED, PAGES, PHONE, PROJECTORS, SECRET, SIDEWAYS, launch, open, settled, visit } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

function on(screens, title, check) {
  for (const options of screens) {
    test(`${title} ${JSON.stringify(options)}`, async () => {
      const page = await open(browser, "", options);
      await check(page).finally(() => page.close());
    });
  }
}

const sized = (viewports) => viewports.map((viewport) => ({ viewport }));
const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const style = (page, selector, name) => page.$eval(selector, (one, name) => getComputedStyle(one)[name], name);
const focus = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(document.activeElement.id))));

async function assertInView(page, ...selectors) {
  // The focus may scroll the page in its first frame.
  await focus(page);
  const { width, height } = page.viewportSize();
  for (const selector of selectors) {
    const [box] = await boxes(page, selector);
    const isInView = box.height > 0 && box.top >= 0 && box.left >= 0 && box.bottom <= height && box.right <= width;
    assert.ok(isInView, `${selector} is at ${JSON.stringify(box)} in ${page.url()}`);
  }
}

/** Runs in the page: text that is outside its box, broken inside a word, or too near the next number. */
function faultsOfText() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let previous;
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    if (!node.data.trim() || !node.parentElement.checkVisibility() || node.parentElement.closest(".unseen")) continue;
    const holder = node.parentElement.closest("td, th, p, li, label, legend, h1, h2, .button, summary, div").getBoundingClientRect();
    for (const word of node.data.matchAll(/[^\s-]+/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const box = range.getBoundingClientRect();
      if (range.getClientRects().length > 1) faults.push(`stacked: ${word}`);
      if (box.left < holder.left - 1 || box.right > holder.right + 1 || box.bottom > holder.bottom + 2) faults.push(`cut: ${word}`);
      if (!node.parentElement.matches("#board td, #board a")) continue;
      if (previous && box.left > previous.left && box.left - previous.right < 3) faults.push(`touches: ${word}`);
      previous = box;
    }
  }
  return faults;
}

const NAMES = ["", "Maximiliana Wolfeschlegel von Bergerdorf", "W".repeat(40), "﷽".repeat(40)];
const MOVES = ["", "pick=50", "picked=50&pick=41", "picked=41&pick=100", "pick=42", "picked=1,2&pick=100"];
const MISTAKES = ["ugh", "", "4.2", "101", "100"].map((typed) => `typed=1&picked=100&pick=${typed}`);
const GAMES = ["warmer", "classic"].map((game) => `game=${game}&limit=3&${SECRET}`);

on(sized([PHONE, ...SIDEWAYS, ...PROJECTORS]), "verdict and board are in view, and the board never moves", async (page) => {
  const queries = [
    ...NAMES.flatMap((name) => MOVES.map((move) => `name=${encodeURIComponent(name)}&${move}`)),
    ...[...MOVES, ...MISTAKES].map((move) => `name=&hints=1&day=2026-12-25&beat=2&${move}`),
  ];
  for (const game of GAMES) {
    const places = new Set();
    for (const query of queries) {
      await visit(page, `${game}&${query}`);
      await assertInView(page, "#verdict", "#board");
      assert.ok((await boxes(page, "#board td, #board a")).every((cell) => cell.width >= 24 && cell.height >= 24), query);
      places.add(JSON.stringify(await boxes(page, "#board")));
    }
    assert.equal(places.size, 1, [...places].join("\n"));
  }
});

on([...sized([PHONE, { width: 320, height: 568 }, ...SIDEWAYS, ...PROJECTORS]), ...MAGNIFIED], "no text is cut or crowded", async (page) => {
  for (const [name, query] of Object.entries(PAGES)) {
    await visit(page, query);
    assert.deepEqual(await page.evaluate(faultsOfText), [], name);
  }
});

on(MAGNIFIED, "the verdict is in view after a move", async (page) => {
  for (const game of [...GAMES, `max=1000&limit=3&hints=1&${SECRET}`]) {
    for (const move of [...MOVES, ...MOVES.map((move) => `typed=1&${move}`), ...MISTAKES]) {
      await visit(page, `${game}&name=Alice&${move}`);
      await assertInView(page, "#verdict");
      if (await focus(page)) {
        const [verdict, field] = await boxes(page, "#verdict, #pick");
        assert.ok(verdict.bottom <= field.top && field.bottom <= page.viewportSize().height, page.url());
      }
    }
  }
  assert.equal(page.viewportSize().width / parseFloat(await style(page, "body", "fontSize")), 11.25);
});

on([{}], "the hints switch stays in one place, and the end is in view", async (page) => {
  const places = new Set();
  for (const picks of ["", "1", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20"]) {
    for (const hints of [0, 1]) {
      await visit(page, `${SECRET}&hints=${hints}&picked=${picks}`);
      await assertInView(page, ".switch a", "#pick", ...(hints ? ["#coach"] : []));
      const [{ top, right }] = await boxes(page, ".switch a");
      places.add(`${top} ${right}`);
    }
  }
  assert.equal(places.size, 1);
  for (const query of [PAGES.won, PAGES.lost, PAGES.answered, PAGES.longest]) {
    await visit(page, query);
    await assertInView(page, "#verdict", "#share", ".ending > .button");
  }
});

on(sized(PROJECTORS), "a class can read it from the back", async (page) => {
  const smallest = () => page.$$eval("#coach *, #review *, .history *", (all) => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))));
  for (const [query, ...together] of [
    [PAGES.hints, "#board", "#coach"],
    [PAGES["hard-hints"], "#verdict", "#coach svg"],
    [PAGES.won, "#board", "#review p"],
    [PAGES.million, "#verdict", ".answers", ".range"],
  ]) {
    await visit(page, query);
    await assertInView(page, ...together);
    assert.ok((await smallest()) >= page.viewportSize().height / 40, query);
  }
  assert.match(await page.textContent(".range"), /413391 to 413450/);
});

on(sized(SIDEWAYS), "highlow's question and answers fit", async (page) => {
  await visit(page, PAGES.million);
  await assertInView(page, "#verdict", ".answers", ".range");
});

on([{ colorScheme: "dark" }], "ten guesses print on one sheet, black on white", async (page) => {
  await page.emulateMedia({ media: "print" });
  for (const query of [`name=Alice&beat=5&${SECRET}&picked=1,2,3,4,5,6,7,8,9,42`, `game=classic&limit=10&${SECRET}&picked=1,2,3,4,5,6,7,8,9,10`, "game=highlow&max=1000&answers=lllllllllc"]) {
    await visit(page, query);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin: { top: "2cm", bottom: "2cm", left: "2cm", right: "2cm" } });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, `${format}: ${query}`);
    }
    const shown = await page.$$eval("body *", (all) => all.filter((one) => one.checkVisibility()).map((one) => [one.matches(".button, nav"), getComputedStyle(one).color]));
    assert.deepEqual(new Set(shown.map(String)), new Set(["false,rgb(0, 0, 0)"]));
    assert.equal(await style(page, "body", "backgroundColor"), "rgb(255, 255, 255)");
  }
});

on([{}, { forcedColors: "active" }], "one cell stands out: the latest pick, or a lost game's secret", async (page) => {
  for (const [query, number] of [[PAGES.playing, 49], [PAGES.lost, 42]]) {
    await visit(page, query);
    const fills = await page.$$eval("#board td", (all) => all.map((one) => getComputedStyle(one).backgroundColor));
    assert.deepEqual(fills.flatMap((fill, index) => (fill.startsWith("rgb(") ? [index + 1] : [])), [number]);
    assert.notEqual(fills[number - 1], await style(page, "body", "backgroundColor"));
  }
});

on([{ hasTouch: true }], "a double tap is one move", async (page) => {
  for (const [query, target] of [["game=highlow&answers=", "[accesskey=h]"], [`hints=1&${SECRET}&picked=34`, "#coach a"], [SECRET, "#board a"]]) {
    await visit(page, query);
    await settled(page);
    const [{ x, y, width, height }] = await boxes(page, target);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForURL((url) => url.href !== `${GAME}?${query}`);
    // Every page is then put at a given age, so that the test does not depend on the speed of the machine.
    const takesTaps = (age) => page.evaluate((age) => {
      const whole = document.querySelector(".page");
      whole.style.animationName = "none";
      whole.getAnimations();
      whole.style.animationName = "";
      for (const animation of whole.getAnimations()) {
        animation.pause();
        animation.currentTime = age;
      }
      return [...document.querySelectorAll("a, button")].some((one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    }, age);
    assert.deepEqual([await takesTaps(0), await takesTaps(120), await takesTaps(350), await takesTaps(450)], [false, false, false, true]);
  }
});

on([{}], "the field has the focus after a typed guess, and not after a tap", async (page) => {
  for (const game of [SECRET, `max=1000&${SECRET}`]) {
    await visit(page, `hints=1&${game}`);
    await page.fill("#pick", "50");
    await page.keyboard.press("Enter");
    await page.waitForURL(/pick=50$/);
    assert.equal(await focus(page), "pick");
    await page.click("#coach a");
    await page.waitForURL(/last=50/);
    assert.equal(await focus(page), "");
  }
});

on([{}], "no sign is an arrow or can become an emoji", async (page) => {
  for (const query of [PAGES.won, PAGES.lost, PAGES.asking]) {
    await visit(page, query);
    const signs = await page.$$eval("#board i, .signed", (all) => all.map((one) => one.textContent + getComputedStyle(one, "::before").content).join(""));
    assert.match(signs, /[✓◆]/);
    assert.doesNotMatch(signs, /[\p{Extended_Pictographic}←-⇿]/u);
  }
});

on([{}], "large numbers show in threes, and read as plain digits", async (page) => {
  await visit(page, "game=highlow&max=1000000&answers=");
  assert.equal(await page.innerText("h1"), "Highlow 1 to 1000000");
  const groups = await page.$eval("h1 small", (one) => [...one.childNodes].map((node) => node.data ?? parseFloat(getComputedStyle(node).marginLeft) > 2));
  assert.deepEqual(groups, ["1 to 1", true, "000", true, "000"]);
});

on([{}], "a name keeps its accents and its length", async (page) => {
  await visit(page, "game=classic");
  await page.locator("#name").pressSequentially("Ẩn Émile".repeat(6));
  assert.equal((await page.inputValue("#name")).length, 40);
  await visit(page, "name=Ẩn");
  assert.equal(await style(page, "bdi", "overflowY"), "visible");
});

for (const hasTouch of [false, true]) {
  on([{ hasTouch, isMobile: hasTouch }], "access keys are explained only where there are keys", async (page) => {
    await visit(page, PAGES.welcome);
    assert.equal(await page.getByText("hold Alt").isVisible(), !hasTouch);
  });
}
