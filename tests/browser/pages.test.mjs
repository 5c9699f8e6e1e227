// Every kind of page: its layout, axe-core's rules and the Nu HTML validator.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import axe from "axe-core";
import { DESKTOP, GAME, PAGES, PHONE, SECRET, launch, open } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

for (const [name, query] of Object.entries(PAGES)) {
  test(`${name} is accessible, styled and alone, light and dark`, async () => {
    const backgrounds = new Set();
    for (const [colorScheme, viewport] of [["light", PHONE], ["dark", PHONE], ["light", DESKTOP]]) {
      const page = await open(browser, query, { colorScheme, viewport });
      // Chromium itself logs the status of a 400 page.
      assert.deepEqual(page.complaints.filter((text) => name !== "damaged" || !text.includes("status of 400")), []);
      assert.equal(await scrollsSideways(page), false);
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
      assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]), []);
      assert.ok(passes.some(({ id }) => id === "color-contrast"));
      await page.close();
    }
    assert.equal(backgrounds.size, 2);
  });
}

test("every kind of page is valid HTML and CSS", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/guess-`);
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, query] of Object.entries(PAGES)) {
    writeFileSync(`${folder}/${name}.html`, await (await fetch(`${GAME}?${query}`)).text());
  }
  const vnu = spawnSync("java", ["-jar", "node_modules/vnu-jar/build/dist/vnu.jar", "--errors-only", folder], { encoding: "utf8" });
  assert.equal(vnu.status, 0, vnu.error ?? vnu.stderr);
});

test("at 360 × 640 verdict and board fit, and the board never moves", async () => {
  const names = ["", "Maximiliana Wolfeschlegel von Bergerdorf", "W".repeat(40), "﷽".repeat(40)];
  const moves = ["", "pick=50", "picked=50&pick=41", "picked=41&pick=100", "pick=42", "picked=1,2&pick=100"];
  const mistakes = ["ugh", "", "4.2", "101", "100"].map((typed) => `picked=100&pick=${typed}`);
  const queries = [
    ...names.flatMap((name) => moves.map((move) => `name=${encodeURIComponent(name)}&${move}`)),
    ...[...moves, ...mistakes].map((move) => `name=&hints=1&${move}`),
  ];
  const page = await open(browser, "");
  for (const game of ["warmer", "classic"]) {
    const places = new Set();
    for (const query of queries) {
      await page.goto(`${GAME}?game=${game}&limit=3&${SECRET}&${query}`);
      const { verdict, words, board, cells, focus } = await page.evaluate(() => {
        const boxes = (selector) => [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect().toJSON());
        const [[verdict], words, [board], cells] = ["#verdict", "#verdict > *", "#board", "#board td, #board a"].map(boxes);
        return { verdict, words, board, cells, focus: document.activeElement.tagName };
      });
      assert.ok(verdict.top >= 0 && board.bottom <= PHONE.height && !(await scrollsSideways(page)), query);
      assert.ok(words.every((box) => box.top >= verdict.top && box.bottom <= verdict.bottom), `cut off: ${query}`);
      assert.ok(cells.every((cell) => cell.width >= 24 && cell.height >= 24), query);
      assert.equal(focus, "BODY");
      places.add(JSON.stringify([verdict, board]));
    }
    assert.equal(places.size, 1, [...places].join("\n"));
  }
});
