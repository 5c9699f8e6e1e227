// What a player does, with JavaScript off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { masked, open } from "./harness.mjs";

/** Gives a function that declares a test of one game in this browser. */
export const games = (browser) => (title, query, play) =>
  test(title, async () => {
    const page = await open(browser, query, { javaScriptEnabled: false });
    await play(page);
    assert.deepEqual(page.complaints, []);
    assert.deepEqual(await page.context().cookies(), []);
    await page.close();
  });

export const says = (page, phrase) => page.locator("#verdict", { hasText: phrase }).waitFor();
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const secretOf = async (page) => (await page.locator("[name=secret]").inputValue()) / masked(1);
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });

/** Ticks one number for all, and gives the box that this shows. */
export async function secretsBox(page) {
  await page.getByRole("radio", { name: "Type one number for everyone" }).check();
  return page.getByRole("textbox", { name: "Type one number for everyone" });
}

export async function start(page, phrase, button = "Start the game") {
  await page.getByRole("button", { name: button }).click();
  await says(page, phrase);
}

export async function click(page, name, phrase) {
  await link(page, String(name)).click();
  await says(page, phrase);
}
