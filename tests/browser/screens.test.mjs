// Where things are, on every kind of screen and on paper.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertInView, boxes, faultsOfText, focus, sized, style } from "./layout.mjs";
import { DAILY, GAME, LANGUAGES, MAGNIFIED, PAGES, PHONE, PROJECTORS, SECRET, SHORT_PHONES, SIDEWAYS, WITH_KEYBOARD, launch, masked, open, settled, visit } from "./harness.mjs";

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

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const NAMES = ["", "Maximiliana Wolfeschlegel von Bergerdorf", "W".repeat(40), "﷽".repeat(40)];
const MOVES = ["", "pick=50", "picked=50&pick=41", "picked=41&pick=100", "pick=42", "picked=1,2&pick=100"];
const MISTAKES = ["ugh", "", "4.2", "101", "100"].map((typed) => `typed=1&picked=100&pick=${typed}`);
const GAMES = ["warmer", "classic"].map((game) => `game=${game}&limit=3&${SECRET}`);

/** Runs in the page, from its top. */
function measure() {
  scrollTo(0, 0);
  const [verdict, board, ...cells] = [...document.querySelectorAll("#verdict, #board, #board td, #board a")].map((one) => one.getBoundingClientRect());
  return { verdict: verdict.toJSON(), board: board.toJSON(), smallest: Math.min(...cells.flatMap(({ width, height }) => [width, height])) };
}

on([{}], "on every screen, verdict and board are in view, and the board never moves", async (page) => {
  // A name shows only at the start and at the end.
  const named = NAMES.flatMap((name) => ["", "pick=42", "picked=1,2&pick=100"].map((move) => `name=${encodeURIComponent(name)}&${move}`));
  const moves = [...MOVES, ...MISTAKES, "quit=1"].map((move) => `name=&hints=1&${move}`);
  for (const [game, queries] of [...GAMES.map((game) => [game, [...named, ...moves]]), [`limit=3&day=2026-12-25&beat=2&coached=1&${DAILY}`, [...moves, "pick=9"]]]) {
    const places = new Map();
    for (const query of queries) {
      await visit(page, `${game}&${query}`);
      const isOver = await page.locator(".ending").count();
      // Resizing is quicker than loading the page again.
      for (const viewport of [PHONE, ...SIDEWAYS, ...PROJECTORS]) {
        await page.setViewportSize(viewport);
        const { verdict, board, smallest } = await page.evaluate(measure);
        const where = `${game}&${query} at ${viewport.width}`;
        // Once the game is over, the board on an upright phone makes room for what comes next.
        if (isOver && viewport === PHONE) continue;
        assert.ok(verdict.top >= 0 && board.top >= 0 && Math.max(verdict.bottom, board.bottom) <= viewport.height, where);
        assert.ok(board.left >= 0 && Math.max(verdict.right, board.right) <= viewport.width && smallest >= 24, where);
        assert.deepEqual(board, places.get(viewport) ?? board, where);
        places.set(viewport, board);
      }
    }
  }
});

on(sized([...SHORT_PHONES, { width: 375, height: 553 }]), "the field is between the verdict and the board, whose last row is in view", async (page) => {
  for (const game of [SECRET, `max=30&${DAILY}`, `day=2026-12-25&${DAILY}`, `max=30&beat=2&${DAILY}`]) {
    for (const move of ["", "pick=3", "pick=3&typed=1"]) {
      await visit(page, `${game}&hints=1&${move}`);
      await assertInView(page, "#verdict", ".guess", "#board");
      const [verdict, field, coach, board] = await boxes(page, "#verdict, .guess, #coach, #board");
      assert.ok(verdict.bottom < field.top && field.bottom < board.top && board.bottom < coach.top, page.url());
    }
  }
});

on([...sized([PHONE, ...SIDEWAYS, ...PROJECTORS]), ...MAGNIFIED], "no text is cut or crowded", async (page) => {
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
  for (const query of [PAGES.won, PAGES.lost, PAGES.answered, PAGES.longest, PAGES["handed-in"], PAGES.daily]) {
    await visit(page, query);
    await assertInView(page, "#verdict", ".again", "[href='#review']", "[href='#share']");
  }
  await page.click("[href='#review']");
  await assertInView(page, "#review h2");
});

on(sized([PHONE, ...SIDEWAYS, PROJECTORS[0]]), "the globe is in the first screen, clear of the heading", async (page) => {
  // The page for a form that did not arrive has none.
  for (const query of Object.values(PAGES).filter((query) => query !== PAGES["not-arrived"])) {
    await visit(page, query);
    await focus(page);
    await page.evaluate(() => scrollTo(0, 0));
    await assertInView(page, ".globe a");
    const [globe] = await boxes(page, ".globe a");
    assert.ok((await boxes(page, "h1, .switch, .beside, #verdict")).every((box) => !overlap(box, globe)), query);
  }
});

on(sized(PROJECTORS), "a class can read it from the back", async (page) => {
  const smallest = () => page.$$eval("#coach *, #review *, .history *", (all) => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))));
  for (const [query, ...together] of [
    [PAGES.hints, "#board", "#coach"],
    [PAGES["hard-hints"], "#verdict", "#coach svg"],
    [`game=classic&name=&${SECRET}&picked=50,25,37,43,40,41,42`, "#board", "[href='#share']", "#review p", "#review tr:nth-child(3)"],
    // warmer's yardstick and tip take the room of one row, which the Review button gives back.
    [PAGES.won, "#board", "[href='#share']", "#review p", ".yardstick", ".rule", "#review tr:nth-child(2)"],
    [`${PAGES.won}#review`, "#board", "#review p", "#review tr:nth-child(4)"],
    [PAGES.million, "#verdict", ".answers", ".steps .bar"],
  ]) {
    await visit(page, query);
    await assertInView(page, ...together);
    assert.ok((await smallest()) >= 18, query);
  }
  assert.match(await page.textContent("td.left"), /413,330 to 413,450/);
});

on(sized(SIDEWAYS), "highlow's question and answers fit", async (page) => {
  await visit(page, PAGES.million);
  await assertInView(page, "#verdict", ".answers", ".steps .bar");
});

on([{ colorScheme: "dark" }], "ten guesses print on one sheet, black on white", async (page) => {
  await page.emulateMedia({ media: "print" });
  const wordy = [
    `${SECRET}&picked=10,90,5,49,95,48,20,47,46,42`,
    `secret=${masked(100)}&picked=1,3,5,7,9,11,13,15,17,100`,
    // Six of these were ruled out and still gave a clue, which takes one more sentence each.
    `secret=${masked(93)}&picked=100,92,1,96,8,98,13,99,17,93`,
    `game=classic&${SECRET}&picked=50,10,15,20,25,30,35,40,41,42`,
  ].flatMap((game) => LANGUAGES.map((code) => `lang=${code}&name=Alice&beat=5&limit=10&${game}`));
  for (const query of [`name=Alice&beat=5&${SECRET}&picked=1,2,3,4,5,6,7,8,9,42`, `game=classic&limit=10&${SECRET}&picked=1,2,3,4,5,6,7,8,9,10`, ...wordy, "game=highlow&max=1000&answers=lllllllllc"]) {
    await visit(page, query);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin: { top: "2cm", bottom: "2cm", left: "2cm", right: "2cm" } });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, `${format}: ${query}`);
    }
    assert.equal(/10/.test(await page.innerText("#review h2")), query.includes("limit=10"));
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
    assert.deepEqual([await takesTaps(0), await takesTaps(120), await takesTaps(490), await takesTaps(550)], [false, false, false, true]);
  }
});

on([{}], "the field has the focus after a typed guess, and not after a tap", async (page) => {
  for (const game of [SECRET, `max=1000&${SECRET}`]) {
    await visit(page, `hints=1&${game}`);
    await page.fill("#pick", "50");
    await page.keyboard.press("Enter");
    await page.waitForURL(/pick=50&typed=1$/);
    assert.equal(await focus(page), "pick");
    await page.click("#coach a");
    await page.waitForURL(/last=50/);
    assert.equal(await focus(page), "");
  }
});

on(sized([SHORT_PHONES[0]]), "the review's columns line up in every language, each row above its drawing", async (page) => {
  for (const code of LANGUAGES) {
    for (const game of ["game=classic&max=1000&picked=500,1000,100,42", "picked=50,25,70,90,45,42"]) {
      await visit(page, `lang=${code}&${SECRET}&${game}`);
      const [left, picks, bars] = [await boxes(page, ".steps .left"), await boxes(page, ".steps .pick"), await boxes(page, ".steps .bar")];
      assert.ok(picks.every((pick, row) => pick.top === left[row].top && Math.abs(pick.left - picks[0].left) < 1), `${code} ${game}`);
      assert.ok(bars.every((bar, row) => bar.top >= picks[row + 1].bottom), `${code} ${game}`);
    }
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

on([{}], "a name keeps its accents and its length", async (page) => {
  await visit(page, "game=classic");
  await page.locator("#name").pressSequentially("Ẩn Émile".repeat(6));
  assert.equal((await page.inputValue("#name")).length, 40);
  await visit(page, "name=Ẩn");
  assert.equal(await style(page, "bdi", "overflowY"), "visible");
});

on([{}], "small boards, buttons and the menu are large enough for a child's finger", async (page) => {
  for (const query of ["max=10", "max=20", PAGES.twenty, PAGES.start, PAGES.won, PAGES.welcome]) {
    await visit(page, query);
    const targets = await boxes(page, ".few td, .button, .choice, .quiet, nav a");
    assert.ok(targets.every(({ width, height }) => width >= 44 && height >= 44), query);
    if (query.includes("max=")) await assertInView(page, "#board.few");
  }
});

on([{ viewport: { width: 360, height: 560 } }], "showing hints marks the coach's guess in view", async (page) => {
  await visit(page, `hints=1&${SECRET}`);
  await assertInView(page, "#board", "#board .suggested");
  assert.equal(await style(page, ".suggested", "outlineStyle"), "solid");
});

on([{ forcedColors: "active" }], "a clue can be told without reading, and without colour", async (page) => {
  const looks = [];
  for (const move of ["game=classic&pick=5", "game=classic&pick=50", "last=50&pick=41", "last=41&pick=50"]) {
    await visit(page, `${SECRET}&${move}`);
    const sign = await page.$eval("#verdict", (one) => (({ content, fontSize }) => [content[1], parseFloat(fontSize) >= 40])(getComputedStyle(one, "::before")));
    looks.push([...sign, await style(page, "#verdict", "outlineStyle")].join());
  }
  assert.deepEqual(looks, ["▲,true,none", "▼,true,none", "✹,true,solid", "❅,true,dotted"]);
});

on([{}], "zoom enlarges text and board", async (page) => {
  for (const [width, height] of [[1920, 950], [1280, 720]]) {
    let before = [0, 0];
    for (const zoom of [1, 1.25, 1.5]) {
      await page.setViewportSize({ width: Math.round(width / zoom), height: Math.round(height / zoom) });
      const sizes = await Promise.all(["#verdict", "#board"].map(async (one) => zoom * parseFloat(await style(page, one, "fontSize"))));
      // The board's numbers stop growing once it fills the height.
      assert.ok(sizes[0] > (width === 1920 ? 1.1 : 1) * before[0] && sizes[1] > before[1] - 0.1, `${width} at ${zoom}: ${sizes}`);
      before = sizes;
    }
  }
});

on([{ hasTouch: true }], "with a keyboard open, the clue and the field are both in view", async (page) => {
  const assertBothShow = async () => {
    await assertInView(page, "#verdict", "#pick:focus", ".guess button");
    const [verdict, field] = await boxes(page, "#verdict, #pick");
    assert.ok(verdict.bottom <= field.top, page.url());
  };
  for (const viewport of WITH_KEYBOARD) {
    for (const game of [SECRET, `game=classic&name=Al&limit=7&hints=1&${SECRET}`, `max=1000&hints=1&${SECRET}`, `beat=5&lang=de&${SECRET}`]) {
      await page.setViewportSize({ ...viewport, height: 640 });
      await visit(page, `${game}&pick=50`);
      await page.tap("#pick");
      // A small window stands in for the keyboard, which on a phone shrinks only the visual viewport.
      await page.setViewportSize(viewport);
      await page.$eval("#pick", (field) => field.scrollIntoView({ block: "nearest" }));
      await assertBothShow();
      for (const typed of ["30", "ugh"]) {
        await page.keyboard.type(`${typed}\n`);
        await page.waitForURL(new RegExp(`pick=${typed}&`));
        await assertBothShow();
      }
    }
  }
});

on(sized([{ width: 640, height: 130 }, { width: 320, height: 140 }]), "nothing covers the focused field", async (page) => {
  for (const game of [SECRET, `max=1000&${SECRET}`]) {
    await visit(page, `${game}&pick=50&typed=1`);
    await assertInView(page, "#pick:focus");
    await settled(page);
    const [{ x, y, width, height }] = await boxes(page, "#pick");
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y).id, [x + width / 2, y + height / 2]), "pick");
  }
});

on([...sized([PHONE, SIDEWAYS[0], PROJECTORS[0]]), { locale: "ar" }, ...MAGNIFIED], "no way out appears where the last move was made", async (page) => {
  const places = (selector) => boxes(page, selector);
  for (const game of [SECRET, `hints=1&${SECRET}`, `max=1000&${SECRET}`, `max=20&secret=${masked(13)}`]) {
    await visit(page, `${game}&picked=1`);
    const [moves, [giveUp], board] = [await places(".guess button, #coach a"), await places(".leave .quiet"), await places("#board")];
    assert.ok(board.every((box) => !overlap({ ...box, top: box.top - 44, bottom: box.bottom + 44 }, giveUp)), game);
    await visit(page, `${game}&picked=1&pick=${game.includes("max=20") ? 13 : 42}`);
    for (const exit of await places(".again, .details .button")) assert.ok(moves.every((move) => !overlap(move, exit)), game);
  }
});

on(SHORT_PHONES.map((viewport) => ({ viewport, hasTouch: true })), "one tap shows the whole text to send", async (page) => {
  for (const query of [PAGES.won, PAGES.answered, PAGES["handed-in"], PAGES.longest]) {
    await visit(page, query);
    await settled(page);
    const [verdict, next, { x, y, width, height }] = await boxes(page, "#verdict, .ending, [href='#share']");
    assert.ok(next.top - verdict.bottom < 12, query);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForURL(/#share$/);
    await assertInView(page, ".copy", "#share > :last-child");
  }
});

const SMALL_SCREENS = [...SHORT_PHONES, ...SIDEWAYS, { width: 320, height: 480 }];

on(SMALL_SCREENS.map((viewport) => ({ viewport, hasTouch: true })), "after a jump within the page, a second tap lands on no link", async (page) => {
  // Time stands still for animations, so that the test does not depend on the speed of the machine.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  const linksThatTakeTaps = (age) => page.evaluate((age) => {
    for (const animation of document.getAnimations()) animation.currentTime = age;
    return [...document.querySelectorAll("a")].filter((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return one.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).length;
  }, age);
  for (const query of [PAGES.won, PAGES["handed-in"]]) {
    await visit(page, query);
    await linksThatTakeTaps(1000);
    for (const target of ["#share", "#share", "#review"]) {
      await page.tap(`[href='${target}']`);
      await page.waitForURL((url) => url.hash === target);
      assert.deepEqual([await linksThatTakeTaps(250), await linksThatTakeTaps(900)], [0, 0], `${query}${target}`);
      await page.evaluate(() => scrollTo(0, 0));
      assert.ok((await linksThatTakeTaps(1000)) > 0);
    }
  }
});

/** Reloads the page without these parts of its styles. What a browser cannot read, it treats as it does any nonsense. */
async function reloadWithout(page, ...parts) {
  const body = parts.reduce((html, part) => html.replaceAll(part, " nonsense"), await page.content());
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body }), { times: 1 });
  await page.reload();
}

on([{}], "in a browser that lacks :has(), clip and anywhere, the chosen range is marked, unticked boxes are hidden and long text stays in its box", async (page) => {
  await visit(page, PAGES.welcome);
  await reloadWithout(page, /(?<=:)has/g);
  assert.equal(await style(page, ".choice[aria-current]", "borderColor"), await style(page, "body", "color"));
  await visit(page, "page=setup");
  await reloadWithout(page, /(?<=:)has/g);
  assert.deepEqual([await page.isVisible("#max"), await page.isVisible("#choose")], [false, false]);
  for (const query of [`name=${"W".repeat(40)}&${SECRET}`, PAGES.huge]) {
    await visit(page, query);
    await reloadWithout(page, / clip\b(?!-)/g, "anywhere");
    assert.deepEqual(await page.$$eval("#verdict, .steps td", (all) => all.filter((one) => one.scrollWidth > one.clientWidth).length), 0, query);
  }
});

on(sized([PHONE, PROJECTORS[0]]), "board and verdict look the same in a browser that lacks svh and a sign's hidden text", async (page) => {
  const look = async () => [await boxes(page, "#verdict strong, #board, #board td"), await page.$eval("#verdict", (one) => getComputedStyle(one, "::before").content[1])];
  await visit(page, PAGES.playing);
  const modern = await look();
  await reloadWithout(page, "svh", ' / ""');
  assert.deepEqual(await look(), modern);
});
