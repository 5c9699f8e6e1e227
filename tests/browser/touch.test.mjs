// A finger is wide and misses the centre, and Chromium moves its touch to a link nearby.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { MAGNIFIED, PAGES, PHONE, SECRET, SIDEWAYS, WITH_KEYBOARD, launch, open, settled, visit } from "./harness.mjs";
import { assertInView, boxes, focus } from "./layout.mjs";
import { says } from "./player.mjs";

const browser = await launch();
after(() => browser.close());

const RADIUS = 12;
/** Whatever plays a move, answers highlow or gives up. */
const MOVES = "#board a, #coach a, .guess button, .answers a, .leave .quiet";

async function finger(page) {
  const devtools = await page.context().newCDPSession(page);
  return async ({ x, y }) => {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y, radiusX: RADIUS, radiusY: RADIUS }] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
}

/** Gives a function that touches a point, and tells the text of the move that this would make, if any. The page stays as it is. */
async function probe(page) {
  const touch = await finger(page);
  return async (point, { movesFocus = false } = {}) => {
    await page.evaluate(([moves, movesFocus]) => {
      // Listeners on the window, unlike those on an element, do not attract touches.
      onmousedown = () => movesFocus;
      window.move = new Promise((done) => {
        onclick = (event) => {
          event.preventDefault();
          done(event.target.closest(moves)?.textContent ?? null);
        };
      });
    }, [MOVES, movesFocus]);
    await touch(point);
    return page.evaluate(() => window.move);
  };
}

/** 25 points, from edge to edge. */
function spread({ x, y, width, height }) {
  const along = (size) => [2.5, size / 4, size / 2, (3 * size) / 4, size - 2.5];
  return along(width).flatMap((right) => along(height).map((down) => ({ x: x + right, y: y + down })));
}

/** Runs in the page: points just inside each edge of all that shows something and is no control, within a finger's reach of a move. */
function edgesBesideMoves([moves, reach]) {
  const movesIn = (holder) => [...holder.querySelectorAll(moves)].map((one) => one.getBoundingClientRect());
  const isNear = (targets, { x, y }) => targets.some((box) => x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach);
  const hasText = (one) => [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const isBoxed = (one) => getComputedStyle(one).backgroundColor !== "rgba(0, 0, 0, 0)";
  const things = [...document.querySelectorAll(".page *")].filter((one) => hasText(one) || isBoxed(one) || one.matches("svg"));
  const all = movesIn(document);
  return things.flatMap((thing) => {
    const { left, top, right, bottom } = thing.getBoundingClientRect();
    const along = (from, to) => Array.from({ length: Math.ceil((to - from) / 40) + 1 }, (_, step) => Math.min(from + 3 + 40 * step, to - 3));
    const points = [
      ...along(left, right).flatMap((x) => [{ x, y: top + 1.5 }, { x, y: bottom - 1.5 }]),
      ...along(top, bottom).flatMap((y) => [{ x: left + 1.5, y }, { x: right - 1.5, y }]),
    ];
    const isOnThing = ({ x, y }) => thing.contains(document.elementFromPoint(x, y)) && !document.elementFromPoint(x, y).closest("a, button, input");
    // A finger that just misses a box's own button, as the coach's, is rightly helped.
    const isBeside = (point) => isNear(all, point) && !isNear(movesIn(thing), point);
    return points.filter((point) => isBeside(point) && isOnThing(point)).map((point) => ({ ...point, thing: thing.textContent.slice(0, 20) }));
  });
}

/** Gives how many points it tried. */
async function assertEdgesMakeNoMove(page, moveAt) {
  const points = await page.evaluate(edgesBesideMoves, [MOVES, RADIUS]);
  for (const point of points) assert.equal(await moveAt(point), null, `${JSON.stringify(point)} in ${page.url()}`);
  return points.length;
}

test("a game by touch takes the moves that were tapped, and no other", async () => {
  const page = await open(browser, `limit=3&${SECRET}`, { hasTouch: true });
  const touch = await finger(page);
  const cell = async (number) => spread((await boxes(page, "#board td"))[number - 1]);
  for (const [number, place, verdict] of [[55, 23, "Nope"], [5, 1, "colder"], [42, 19, "You found 42 in 3 guesses"]]) {
    await settled(page);
    await touch((await cell(number))[place]);
    await says(page, verdict);
    await page.waitForLoadState();
    await settled(page);
    const [{ x, bottom }] = await boxes(page, "#verdict");
    if (number !== 42) for (const point of [...(await cell(number)), { x: x + 50, y: bottom - 1 }]) await touch(point);
  }
  assert.equal(new URL(page.url()).search, `?limit=3&last=5&picked=55,5&${SECRET}&pick=42`);
  await page.close();
});

test("an open number takes a touch anywhere on it, also between picked ones, and one that just misses the board", async () => {
  const page = await open(browser, `${SECRET}&picked=45,54,56,65,2`, { hasTouch: true });
  await settled(page);
  const [moveAt, cells] = [await probe(page), await boxes(page, "#board td")];
  for (const number of [55, 1, 100]) {
    for (const point of spread(cells[number - 1])) assert.equal(await moveAt(point), String(number), JSON.stringify(point));
  }
  assert.equal(await moveAt({ x: cells[30].left - 4, y: cells[30].top + 15 }), "31");
  await page.close();
});

for (const options of [{ viewport: PHONE }, { viewport: SIDEWAYS[0] }, MAGNIFIED[0]]) {
  test(`a touch on what stands beside a move makes none ${JSON.stringify(options)}`, async () => {
    const page = await open(browser, "", { hasTouch: true, ...options });
    const moveAt = await probe(page);
    let tried = 0;
    for (const query of [...Object.values(PAGES), `limit=3&${SECRET}`, `sent=1&name=Al&${SECRET}&picked=1,10,91,100`]) {
      await visit(page, query);
      if (!(await page.locator(MOVES).count())) continue;
      await settled(page);
      const [{ height }, end] = [page.viewportSize(), await page.evaluate(() => document.documentElement.scrollHeight)];
      for (let top = 0; top < end; top += height) {
        await page.evaluate((top) => scrollTo(0, top), top);
        tried += await assertEdgesMakeNoMove(page, moveAt);
      }
    }
    assert.ok(tried > 200, `${tried}`);
    await page.close();
  });
}

const KEYBOARD_UP = [WITH_KEYBOARD[0], { width: 412, height: 330 }, { width: 320, height: 300 }];
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

for (const viewport of KEYBOARD_UP) {
  test(`with a keyboard up, a double tap on Guess leaves the clue in view ${JSON.stringify(viewport)}`, async () => {
    const page = await open(browser, PAGES.typed, { hasTouch: true, viewport });
    await settled(page);
    const [touch, [button]] = [await finger(page), await boxes(page, ".guess button")];
    // Time stands still for animations, so that the second tap is within half a second on any machine.
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.keyboard.type("60");
    await touch(centre(button));
    await page.waitForURL(/pick=60&typed=1$/);
    assert.equal(await focus(page), "pick");
    assert.equal(await (await probe(page))(centre(button), { movesFocus: true }), null);
    assert.equal(await focus(page), "");
    await assertInView(page, "#verdict");
    await says(page, "2 guesses left");
    await page.close();
  });
}
