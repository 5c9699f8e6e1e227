// Every language on a phone.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DAILY, LANGUAGES, PAGES, SECRET, SHORT_PHONES, launch, open, visit } from "./harness.mjs";
import { assertInView, boxes, faultsOfText } from "./layout.mjs";

const browser = await launch();
after(() => browser.close());

const MOVES = ["", "pick=50", "picked=50&pick=41", "picked=41&pick=100", "pick=9", "pick=42", "picked=1,2&pick=100", "pick=ugh", "pick=101", "quit=1"];

for (const locale of LANGUAGES) {
  test(`${locale}: the board is in view and still at 360 × 640, and nothing overflows at 320`, async () => {
    const page = await open(browser, "", { locale });
    assert.equal(await page.getAttribute("html", "lang"), locale);
    // Today's number ends with one more sentence.
    await visit(page, "day=today");
    const today = `day=today&secret=${await page.inputValue("[name=secret]")}`;
    for (const game of [`day=2026-12-25&beat=2&coached=1&hints=1&${DAILY}`, `beat=2&hints=1&${today}`, `game=classic&sent=1&${SECRET}`]) {
      const places = new Set();
      for (const move of MOVES) {
        await visit(page, `${game}&limit=3&name=${"W".repeat(40)}&${move}`);
        // Once the game is over, the board makes room for what comes next.
        if (await page.locator(".ending").count()) continue;
        await assertInView(page, "#verdict", "#board");
        places.add(JSON.stringify(await boxes(page, "#board")));
      }
      assert.equal(places.size, 1, [game, ...places].join("\n"));
    }
    for (const game of [`day=2026-12-25&beat=2&coached=1&${DAILY}`, `game=classic&name=&sent=1&${SECRET}`, `max=30&beat=2&coached=1&${DAILY}`]) {
      await visit(page, `${game}&hints=1&picked=1,30`);
      await assertInView(page, "#pick", "#coach a");
    }
    // The coach's longest sentences: for a guess that cannot win, and for one that can.
    for (const occasion of ["", "beat=2&coached=1"]) {
      for (const picks of ["", "36", "1,100,50,49,2"]) {
        await visit(page, `${occasion}&${SECRET}&hints=1&picked=${picks}`);
        await assertInView(page, "#coach");
      }
    }
    for (const viewport of SHORT_PHONES) {
      await page.setViewportSize(viewport);
      for (const query of [PAGES.won, PAGES.answered, PAGES["handed-in"], `beat=2&coached=1&helped=1&${today}&quit=1`]) {
        await visit(page, query);
        await assertInView(page, "#verdict", ".again", "[href='#review']", "[href='#share']");
        await page.locator("[href='#share']").dispatchEvent("click");
        await assertInView(page, ".copy", "#share > :last-child");
      }
    }
    await page.setViewportSize({ width: 320, height: 568 });
    await visit(page, SECRET);
    await assertInView(page, "#board");
    const [label, field] = await boxes(page, ".guess label, #pick");
    assert.ok(label.height <= field.height, "a third line would push the board down");
    for (const [name, query] of Object.entries(PAGES)) {
      await visit(page, query);
      assert.deepEqual(await page.evaluate(faultsOfText), [], name);
    }
    await page.close();
  });
}

test("classic's marks stay in their cells under a reader's own spacing or least font size, and are whole without", async (t) => {
  const large = await launch({ flags: ["--blink-settings=minimumFontSize=16"] });
  t.after(() => large.close());
  const plain = await open(browser, "", { viewport: SHORT_PHONES[0] });
  for (const page of [plain, await open(browser, "", { text: "spaced" }), await open(large, "")]) {
    for (const code of LANGUAGES) {
      await visit(page, `lang=${code}&game=classic&${SECRET}&picked=100,25,45`);
      const marks = await page.$$eval("#board i", (all) => all.map((mark) => {
        const [cell, text] = [mark.parentElement, new Range()];
        text.selectNodeContents(mark);
        const [outer, inner, word] = [cell, mark, text].map((one) => one.getBoundingClientRect());
        return { isInside: inner.bottom <= outer.bottom && cell.scrollWidth <= cell.clientWidth, isWhole: word.width <= inner.width };
      }));
      assert.deepEqual(marks.map(({ isInside }) => isInside), [true, true, true], code);
      if (page === plain) assert.ok(marks.every(({ isWhole }) => isWhole), code);
    }
    await page.close();
  }
});

test("in Arabic, the board and the bars both start on the right", async () => {
  const page = await open(browser, `game=classic&${SECRET}&picked=10,42`, { locale: "ar" });
  const [[first, second], [bar], [dot]] = [await boxes(page, "#board td"), await boxes(page, ".bar"), await boxes(page, ".bar circle")];
  assert.ok(first.left > second.left && dot.left > bar.left + 0.8 * bar.width);
  await page.close();
});

test("a date is in one piece and reads from the left, also in the text that is copied", async () => {
  for (const locale of ["en", "ar"]) {
    const page = await open(browser, `limit=7&day=2026-12-25&${DAILY}&pick=9`, { locale });
    await page.click(".copy");
    const copied = await page.evaluate(() => getSelection().toString());
    assert.equal(/\p{Cf}/u.test(copied), locale === "ar");
    // As a chat shows it, with none of our markup.
    await page.evaluate((text) => document.body.append(Object.assign(document.createElement("pre"), { textContent: text })), copied);
    for (let width = 300; width <= 420; width += 10) {
      await page.setViewportSize({ width, height: 640 });
      for (const selector of ["time", ".copy bdi", "pre"]) {
        const [year, day] = await page.$eval(selector, ({ firstChild: text }) => [0, 9].map((offset) => {
          const [range, at] = [new Range(), text.data.indexOf("2026") + offset];
          range.setStart(text, at);
          range.setEnd(text, at + 1);
          return range.getBoundingClientRect().toJSON();
        }));
        assert.ok(year.top === day.top && year.left < day.left, `${locale} ${selector} at ${width}`);
      }
    }
    await page.close();
  }
});
