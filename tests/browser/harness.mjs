// Chromium, pointed at the game in GUESS_URL. CHROMIUM names the browser if it is not on PATH.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export const GAME = process.env.GUESS_URL;
if (!GAME) throw new Error("Set GUESS_URL to a running game, or run: make test-all");

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1100, height: 760 };
export const SECRET = `secret=${42 * 34510}`;

const misses = Array.from({ length: 1000 }, (_, i) => i + 1).filter((n) => n !== 42);

/** One query for each kind of page. */
export const PAGES = {
  start: "game=classic",
  "start-shared": `game=classic&limit=7&${SECRET}`,
  fresh: "",
  playing: `${SECRET}&picked=80,15,60,30&pick=49`,
  "bad-pick": `${SECRET}&picked=50,30&pick=ugh`,
  hints: `${SECRET}&hints=1&picked=34,67,17&pick=52`,
  won: `${SECRET}&picked=50,30,41,45&pick=42`,
  small: `max=7&secret=${3 * 34510}&pick=5`,
  classic: `game=classic&name=Alice&limit=7&hints=1&${SECRET}&picked=50&pick=25`,
  hard: "game=classic&name=Alice&difficulty=hard",
  lost: `game=classic&name=Bob&limit=3&${SECRET}&picked=50,25&pick=37`,
  longest: `max=1000&${SECRET}&picked=${misses}&pick=42`,
  welcome: "game=highlow",
  asking: "game=highlow&answers=hl",
  found: "game=highlow&answers=hllhc",
  contradiction: "game=highlow&answers=lhhhhh",
  huge: "game=highlow&max=18446744073709551615&answers=lhl",
  damaged: `${SECRET}&picked=50,x`,
};

export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  // No host name resolves, so the browser talks to the game on loopback and to nothing else.
  const args = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({ executablePath, args });
}

/** A tab that keeps `complaints`: console messages, and requests other than the page itself. */
export async function open(browser, query, options = {}) {
  const page = await browser.newPage({ viewport: PHONE, reducedMotion: "reduce", ...options });
  page.complaints = [];
  page.on("console", (message) => page.complaints.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || page.complaints.push(request.url()));
  await page.goto(`${GAME}?${query}`);
  return page;
}
