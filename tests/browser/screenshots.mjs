// GUESS_URL=http://127.0.0.1:8080/ node screenshots.mjs FOLDER: every kind of page, to look at.
import { DESKTOP, PAGES, PHONE, launch, open } from "./harness.mjs";

const browser = await launch();
for (const [name, query] of Object.entries(PAGES)) {
  for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ["light", "dark"]) {
      const page = await open(browser, query, { viewport, colorScheme, deviceScaleFactor: device === "phone" ? 2 : 1 });
      await page.screenshot({ path: `${process.argv[2]}/${name}-${device}-${colorScheme}.png`, fullPage: true });
      await page.close();
    }
  }
}
await browser.close();
