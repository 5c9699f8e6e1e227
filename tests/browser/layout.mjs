// Where things are on a page.
import assert from "node:assert/strict";

export const sized = (viewports) => viewports.map((viewport) => ({ viewport }));
export const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
export const style = (page, selector, name) => page.$eval(selector, (one, name) => getComputedStyle(one)[name], name);
export const focus = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(document.activeElement.id))));

export async function assertInView(page, ...selectors) {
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
export function faultsOfText() {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let previous;
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    if (!node.data.trim() || !node.parentElement.checkVisibility() || node.parentElement.closest(".unseen")) continue;
    const holder = node.parentElement.closest("td, th, p, li, label, legend, h1, h2, .button, div").getBoundingClientRect();
    for (const word of node.data.matchAll(/[^\s-]+/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const box = range.getBoundingClientRect();
      // An address, a huge number and writing without spaces have to break somewhere.
      const mayBreak = node.parentElement.matches(".address") || /(\d{2,3}\D){5}/.test(node.data) || /[\u3000-\u9fff]|\p{Emoji_Presentation}/u.test(word[0]);
      if (!mayBreak && new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8))).size > 1) faults.push(`stacked: ${word}`);
      if (box.left < holder.left - 1 || box.right > holder.right + 1 || box.bottom > holder.bottom + 2) faults.push(`cut: ${word}`);
      if (!node.parentElement.matches("#board td, #board a")) continue;
      if (previous && box.left > previous.left && box.left - previous.right < 3) faults.push(`touches: ${word}`);
      previous = box;
    }
  }
  return faults;
}
