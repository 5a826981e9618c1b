// The first screen works before the rest of the page and the engine have come, and without them.
import { readdirSync } from "node:fs";
import type { Route } from "@playwright/test";
import { shop } from "./project.js";
import { DIST, expect, test } from "./site.js";
import { button, DEMO_LINKS, drop, heading, link, notice } from "./student.js";

test.use({ visits: false, serviceWorkers: "block" });

const LATE = /\/(later|engine|unpacker)-/;

test("a folder that is dropped while the rest is on its way opens once that has come", async ({
  page,
  site,
}) => {
  let arrive = (): void => {};
  const arrived = new Promise<void>((done) => {
    arrive = done;
  });
  await page.route(LATE, (route) => arrived.then(() => route.continue()));
  const loaded: string[] = [];
  page.on("requestfinished", (request) => loaded.push(request.url()));
  await page.goto(site.address);
  await button(page, "中文").click();
  await expect(heading(page)).toHaveText("说清你做了什么，学到了什么");
  await button(page, "English").click();
  await drop(page, shop().root);
  await expect(button(page, "Stop")).toBeVisible();

  // These are the files that the budget of the first screen counts.
  const names = loaded
    .filter((it) => it.startsWith(site.address))
    .map((it) => it.slice(site.address.length));
  expect(names.filter((it) => !/^($|(icon|style|page|gateway)-)/.test(it))).toEqual([]);
  arrive();
  await expect(heading(page)).toHaveText("What may be read in shop?");
});

test("a link that is followed before the rest has come leads where it says", async ({
  page,
  site,
}) => {
  const waiting = new Promise<Route>((hold) => page.route(/\/later-/, hold));
  await page.goto(site.address);
  await link(page, DEMO_LINKS[0]).click();
  await expect(page.getByText("Opening…")).toBeVisible();
  await (await waiting).continue();
  await expect(page.locator(".question")).toBeVisible();
});

for (const [part, broken] of [
  ["later", null],
  ["engine", "not WebAssembly"],
] as const) {
  test(`a failure to load ${part}.wasm is told, and the next try loads it`, async ({
    page,
    site,
  }) => {
    const name = readdirSync(DIST).find((it) => it.startsWith(part) && it.endsWith(".wasm")) ?? "";
    site.extras.set(name, broken);
    await page.goto(site.address);
    await button(page, "Try the demo").click();
    await expect(notice(page, "page-engine-unloaded")).toBeVisible();
    await expect(button(page, "Stop")).toBeHidden();
    site.extras.clear();
    await button(page, "Try the demo").click();
    await expect(heading(page)).toHaveText("What may be read in late-fees-demo?");
  });
}
