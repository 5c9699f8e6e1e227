// On every kind of screen, each control can be reached, and nothing lies over one.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MAGNIFIED, MAGNIFIED_SIDEWAYS, PAGES, PHONE, PROJECTORS, SHORT_PHONES, SIDEWAYS, WITH_KEYBOARD, launch, open, settled, visit } from "./harness.mjs";
import { focus, sized } from "./layout.mjs";

const browser = await launch();
after(() => browser.close());

const SCREENS = [...sized([PHONE, ...SHORT_PHONES, ...SIDEWAYS, ...WITH_KEYBOARD, ...PROJECTORS]), ...MAGNIFIED, ...MAGNIFIED_SIDEWAYS];

/** Runs in the page, and scrolls through all of it: the controls that are covered at some point, or never come into view. */
function faultsOfControls() {
  // Not `settled`, which would wait half a second or more for each page on each screen.
  for (const animation of document.getAnimations()) animation.finish();
  const controls = [...document.querySelectorAll("a, button, input")].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const [unseen, covered] = [new Set(controls), new Set()];
  for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight / 3) {
    scrollTo(0, top);
    for (const control of controls) {
      const [{ x, y, width, height }] = control.getClientRects();
      // The centre, and the middle of each edge.
      for (const [right, down] of [[0.5, 0.5], [0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]]) {
        const found = document.elementFromPoint(x + right * width, y + down * height);
        if (!found) continue;
        if (!control.contains(found)) covered.add(control);
        if (right === down) unseen.delete(control);
      }
    }
  }
  const named = (fault, some) => [...some].map((one) => `${fault}: ${one.name || one.textContent}`);
  return [...named("covered", covered), ...named("out of reach", unseen)];
}

/** Runs in the page. */
function isFocusInSight() {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  const middle = (Math.max(y, 0) + Math.min(y + height, innerHeight)) / 2;
  return document.activeElement.contains(document.elementFromPoint(x + width / 2, middle));
}

for (const options of SCREENS) {
  test(`scrolling reaches every control, and finds none covered ${JSON.stringify(options)}`, async () => {
    const page = await open(browser, "", options);
    for (const [name, query] of Object.entries(PAGES)) {
      await visit(page, query);
      await focus(page);
      assert.deepEqual(await page.evaluate(faultsOfControls), [], name);
    }
    await page.close();
  });

  test(`whatever Tab has reached is in sight ${JSON.stringify(options)}`, async () => {
    const page = await open(browser, `hints=1&${PAGES.typed}`, options);
    await settled(page);
    assert.equal(await focus(page), "pick");
    // From the field to the menu, and back.
    const stops = await page.locator("main a, main button").count();
    for (const key of ["Tab", "Shift+Tab"]) {
      for (let stop = 0; stop <= stops; stop++) {
        await page.keyboard.press(key);
        assert.ok(await page.evaluate(isFocusInSight), `${key} ${stop}`);
      }
    }
    assert.equal(await focus(page), "pick");
    await page.close();
  });
}
