// Every kind of page: axe-core's rules and the Nu HTML validator.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import axe from "axe-core";
import { GAME, PAGES, PHONE, PROJECTORS, launch, open } from "./harness.mjs";

const browser = await launch();
after(() => browser.close());

for (const [name, query] of Object.entries(PAGES)) {
  test(`${name} is accessible, styled and alone, light and dark`, async () => {
    const page = await open(browser, query);
    // Chromium itself logs the status of a 400 page.
    assert.deepEqual(page.complaints.filter((text) => !["damaged", "not-arrived"].includes(name) || !text.includes("status of 400")), []);
    await page.evaluate(`document.getAnimations().forEach((one) => one.finish()); ${axe.source}`);
    const backgrounds = new Set();
    // The markup is the same on every screen, so only the rules about looks run again.
    const [every, looks] = [{ rules: { "target-size": { enabled: true } } }, { runOnly: ["color-contrast", "link-in-text-block", "target-size"] }];
    for (const [colorScheme, viewport, rules] of [["light", PHONE, every], ["dark", PHONE, looks], ["light", PROJECTORS[0], looks]]) {
      await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(viewport)]);
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
      const { violations, passes } = await page.evaluate((rules) => axe.run({ ...rules, resultTypes: ["violations"] }), rules);
      assert.deepEqual(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]), []);
      assert.ok(passes.some(({ id }) => id === "color-contrast"));
    }
    await page.close();
    assert.equal(backgrounds.size, 2);
  });
}

test("the board is a table of rows and columns to a screen reader, and no telephone number", async () => {
  for (const query of [PAGES.fresh, PAGES.won, PAGES.twenty]) {
    const page = await open(browser, query);
    const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
    const roles = nodes.map(({ role, name }) => `${role?.value} ${name?.value}`);
    assert.ok(roles.includes("table Numbers") && !roles.some((role) => role.startsWith("Layout")), query);
    assert.ok(roles.filter((role) => role.startsWith("cell ")).length >= (await page.locator("#board td").count()), query);
    assert.equal(await page.getAttribute("meta[name=format-detection]", "content"), "telephone=no");
    await page.close();
  }
});

test("every kind of page is valid HTML and CSS", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/guess-`);
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, query] of Object.entries(PAGES)) {
    writeFileSync(`${folder}/${name}.html`, await (await fetch(`${GAME}?${query}`)).text());
  }
  const vnu = spawnSync("java", ["-jar", "node_modules/vnu-jar/build/dist/vnu.jar", "--errors-only", folder], { encoding: "utf8" });
  assert.equal(vnu.status, 0, vnu.error ?? vnu.stderr);
});
