// Chromium, pointed at the game in GUESS_URL. CHROMIUM names the browser if it is not on PATH.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

export const GAME = process.env.GUESS_URL;
if (!GAME) throw new Error("Set GUESS_URL to a running game, or run: make test-all");

export const PHONE = { width: 360, height: 640 };
/** A small phone, and an ordinary one with the browser's bars showing. */
export const SHORT_PHONES = [{ width: 320, height: 568 }, { width: 360, height: 560 }];
export const SIDEWAYS = [{ width: 640, height: 360 }, { width: 844, height: 390 }, { width: 683, height: 325 }];
/** What a keyboard leaves of an upright phone. */
export const WITH_KEYBOARD = [{ width: 360, height: 290 }, { width: 320, height: 250 }, { width: 412, height: 400 }];
export const PROJECTORS = [{ width: 1280, height: 720 }, { width: 1920, height: 1080 }];
/** Large text by a style sheet, large text by the browser's setting, and zoom. */
export const MAGNIFIED = [{ text: "styled" }, { text: "set" }, { viewport: { width: 180, height: 320 } }];
export const MAGNIFIED_SIDEWAYS = ["styled", "set"].map((text) => ({ viewport: SIDEWAYS[0], text }));
export const masked = (secret) => secret * 34510;
export const SECRET = `secret=${masked(42)}`;

/** The number of 2026-12-25 in warmer. */
export const DAILY = `secret=${masked(9)}`;
export const LANGUAGES = ["en", "ar", "de", "es", "fr", "hi", "ja", "pt", "uk", "zh"];

const misses = Array.from({ length: 1000 }, (_, i) => i + 1).filter((n) => n !== 42);

/** One query for each kind of page. */
export const PAGES = {
  start: "game=classic",
  "start-shared": `game=classic&limit=7&${SECRET}`,
  setup: "page=setup&game=classic&max=37&limit=5&name=Alice",
  "setup-bad": "page=setup&range=other&max=lots&retype=1&typed=1",
  "setup-again": "page=setup&limit=8&retype=1",
  "range-bad": "page=start&game=highlow&max=lots",
  each: "page=invite&limit=9&each=1",
  "start-each": "page=ask&limit=9&each=1",
  "handed-in": `name=Alice&sent=1&${SECRET}&picked=50,25,37,43,40,41,42`,
  invitation: `page=invite&limit=7&day=2026-12-25&beat=5&coached=1`,
  chosen: `page=invite&game=classic&max=20&hints=never&secret=${masked(13)}`,
  result: "page=result&limit=7&beat=5&coached=1&score=lost",
  languages: `languages=1&${SECRET}`,
  fresh: "",
  named: `name=Maximiliana&limit=7&sent=1&${SECRET}`,
  "gave-up": `${SECRET}&picked=50,51,49,30&quit=1`,
  daily: `day=2026-12-25&picked=36,50,9&secret=${masked(9)}`,
  twenty: `game=classic&name=&max=20&hints=1&secret=${masked(13)}&pick=10`,
  challenged: `limit=7&day=2026-12-25&beat=5&coached=1&hints=shade&${DAILY}&picked=34&pick=67`,
  answered: `name=Émile&limit=7&day=2026-12-25&beat=5&helped=1&${DAILY}&picked=34,67,17&pick=9`,
  playing: `${SECRET}&picked=80,15,60,30&pick=49`,
  typed: `limit=5&${SECRET}&picked=95&pick=33&typed=1`,
  "bad-pick": `${SECRET}&picked=50,30&pick=ugh`,
  hints: `${SECRET}&hints=1&picked=34,67,17&pick=52`,
  won: `${SECRET}&picked=50,30,41,45&pick=42`,
  small: `max=7&secret=${masked(3)}&pick=5`,
  classic: `game=classic&name=Alice&limit=7&hints=1&${SECRET}&picked=50&pick=25`,
  hard: "game=classic&name=Alice&difficulty=hard",
  "hard-hints": `max=1000&limit=10&name=Alice&hints=1&${SECRET}&picked=334,554&pick=2`,
  lost: `game=classic&name=Bob&limit=3&${SECRET}&picked=50,25&pick=37`,
  careless: `game=classic&name=Bob&max=1000&${SECRET}&picked=500,900,20,10&pick=42`,
  longest: `max=1000&${SECRET}&picked=${misses}&pick=42`,
  welcome: "game=highlow",
  asking: "game=highlow&answers=hl",
  million: "game=highlow&max=1000000&answers=hllhlhhlllhlhl",
  found: "game=highlow&answers=hllhc",
  contradiction: "game=highlow&answers=lhhhhh",
  huge: "game=highlow&max=18446744073709551615&answers=lhl",
  "not-arrived": "page=setup&posted=1",
  damaged: `${SECRET}&picked=50,x`,
};

export const program = (variable, name) =>
  process.env[variable] ?? execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

// No host name resolves, so the browser talks to the game on loopback and to nothing else.
const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];

export function launch({ flags = [], ...options } = {}) {
  // The same engine without its window, which loads a page in little more than half the time.
  const executablePath = program("CHROMIUM", "chromium-headless-shell");
  return chromium.launch({ executablePath, args: [...args, ...flags], ...options });
}

/** The whole browser with its password manager, which offers nothing while it knows that it is being driven. */
export const launchWithProfile = (folder) =>
  chromium.launchPersistentContext(folder, { executablePath: program("CHROMIUM", "chromium"), args, ignoreDefaultArgs: ["--enable-automation"] });

/** A reader's own style sheets. The spacing is that of WCAG 1.4.12. */
const OWN_STYLES = {
  styled: ":root { font-size: 200% !important }",
  spaced: "* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }",
};

/** A tab that keeps `complaints`: console messages, and requests other than the page itself. */
export async function open(browser, query, { text, ...options } = {}) {
  const page = await browser.newPage({ viewport: PHONE, reducedMotion: "reduce", ...options });
  page.complaints = [];
  page.on("console", (message) => page.complaints.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || page.complaints.push(request.url()));
  if (text === "set") {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  } else if (text) {
    await page.addInitScript((rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules);
      document.adoptedStyleSheets = [sheet];
    }, OWN_STYLES[text]);
  }
  await visit(page, query);
  return page;
}

export const visit = (page, query) => page.goto(`${GAME}?${query}`);

/** The manual's `<iframe>`, showing this page of the game. */
export function manualsFrame(query) {
  const [html] = readFileSync(new URL("../../docs/deploying.md", import.meta.url), "utf8").match(/<iframe.*/);
  return html.replace("https://example.org/guess", `${GAME}?${query}`);
}

/** Waits until a new page takes the pointer again. */
export const settled = (page) => page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)).then(() => {}));
