// Playwright drives only its own build of Firefox, so a released one is driven over WebDriver BiDi.

import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch, type Page } from "puppeteer-core";
import { shop } from "./project.js";
import { DIST, expect, test } from "./site.js";

const WORDS = "最后一件卖不出去";

test.use({ visits: false });

function click(page: Page, tag: string, text: string): Promise<void> {
  return page.locator(`::-p-xpath(//${tag}[contains(., "${text}")])`).click();
}

for (const place of ["a site", "the single file"]) {
  test(`Firefox turns a zip into a hand-in, from ${place}`, async ({ site }) => {
    const [zip, downloads] = [shop().zip(), test.info().outputPath("downloads")];
    mkdirSync(downloads);
    const browser = await launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? "firefox",
      defaultViewport: { width: 1366, height: 768 },
      extraPrefsFirefox: {
        "security.fileuri.strict_origin_policy": true,
        "intl.accept_languages": "en",
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
      },
    });
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(60_000);
      await page.goto(
        place === "a site" ? site.address : pathToFileURL(join(DIST, "learntrace.html")).href,
      );
      await (await page.waitForSelector("input[name=page-open-zip]"))?.uploadFile(zip);
      await click(page, "button", "Continue");
      await click(page, "button", "Read and find questions");
      await click(page, "button", "My computer");
      await click(page, "a", "Answer the questions");
      await page.locator(".answer textarea").fill(WORDS);
      await page.reload();
      await click(page, "button", "Confirm");
      await click(page, "a", "Hand in");
      await click(page, "button", "Download HTML");
      const handIn = (): string =>
        readdirSync(downloads)
          .filter((name) => name.endsWith(".html"))
          .map((name) => readFileSync(join(downloads, name), "utf8"))
          .join();
      await expect.poll(handIn).toContain(WORDS);
      expect(handIn()).toContain("count &lt;= stock");
      await click(page, "a", "Study");
      await (await page.waitForSelector("input[name=page-open-zip]"))?.uploadFile(zip);
      await click(page, "a", "Map");
      await page.locator(".box a").click();
      await click(page, "a", "Read the source");
      const anchored = await page.waitForSelector(".anchored");
      expect(await anchored?.evaluate((it) => it.textContent)).toContain("def take");
      await click(page, "a", "Exercises");
      await (await page.waitForSelector(".learn select"))?.select("predict");
      if (place === "a site") await click(page, "button", "Run it and ask me");
      const sign = place === "a site" ? "What is the result" : "has no Python";
      await page.waitForSelector(`::-p-xpath(//p[contains(., "${sign}")])`);
      const other = site.address.replace("127.0.0.1", "localhost");
      const isRefused = (address: string): Promise<boolean> =>
        fetch(address, { mode: "no-cors" }).then(
          () => false,
          () => true,
        );
      expect(await page.evaluate(isRefused, other)).toBe(true);
    } finally {
      await browser.close();
    }
  });
}
