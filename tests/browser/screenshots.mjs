// GUESS_URL=http://127.0.0.1:8080/ node screenshots.mjs FOLDER: every kind of page on every kind of screen, to look at.
import { MAGNIFIED, PAGES, PROJECTORS, SIDEWAYS, launch, open, visit } from "./harness.mjs";

const SCREENS = {
  phone: {},
  dark: { colorScheme: "dark" },
  forced: { forcedColors: "active" },
  sideways: { viewport: SIDEWAYS[0] },
  magnified: MAGNIFIED[0],
  german: { locale: "de" },
  arabic: { locale: "ar" },
  hindi: { locale: "hi" },
  japanese: { locale: "ja" },
  projector: { viewport: PROJECTORS[0] },
};

const browser = await launch();
for (const [screen, options] of Object.entries(SCREENS)) {
  const page = await open(browser, "", options);
  for (const [name, query] of Object.entries(PAGES)) {
    await visit(page, query);
    const path = `${process.argv[2]}/${name}-${screen}`;
    await page.screenshot({ path: `${path}.png` });
    await page.screenshot({ path: `${path}-whole.png`, fullPage: name !== "longest" });
    if (screen === "phone") await page.pdf({ path: `${path}.pdf` });
  }
  await page.close();
}
await browser.close();
