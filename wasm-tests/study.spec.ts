// The map, the course and the source of a project's code.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { ask, fill, lastRound, mainForm, openSettings, pane } from "./assisted.js";
import { box, drawer, goTo, map, program, STOCK } from "./mapped.js";
import { mock } from "./mock.js";
import { expect, test } from "./site.js";
import { NO_TRACE, stored, stores } from "./stores.js";
import { button, download, drop, link } from "./student.js";

const RETURN_TO_TAB = "dispatchEvent(new Event('focus'))";

test("a map leads from the entry point to the source, and follows the folder", async ({ page }) => {
  const project = program();
  await map(page, project.root);
  await box(page, "main").click();
  await button(page, "Collapse main").click();
  await expect(box(page, "Stock.take")).toBeHidden();
  await link(page, "Source").click();
  await expect(page.locator(".anchored").first()).toContainText("def main");
  await link(page, "The whole project").click();
  await link(page, "Map").click();
  await page.getByRole("button", { name: "Expand main" }).click();
  const before = await box(page, "Stock.take").boundingBox();
  await button(page, "Zoom in").click();
  expect((await box(page, "Stock.take").boundingBox())?.width).toBeGreaterThan(before?.width ?? 0);
  // Unlike other buttons, a zoom takes both halves of a double click.
  await button(page, "Zoom out").dblclick();
  expect((await box(page, "Stock.take").boundingBox())?.width).toBeCloseTo(
    (before?.width ?? 0) * 0.8,
    0,
  );
  await box(page, "Stock.take").click();
  await expect(drawer(page)).toContainText("app.py reaches it in 2 calls");
  await drawer(page).getByText("Latest commits").click();
  await drawer(page).getByText("Open shop").click();
  await expect(drawer(page).locator(".added").last()).toContainText("31337");

  await link(page, "Read the source").click();
  await expect(page.locator(".anchored")).toHaveText([/def take/, /31337/]);
  await goTo(page, "app.py");
  await page.locator(".viewer").getByRole("link", { name: "take" }).click();
  await expect(page.locator(".tabs a")).toHaveText(["app.py", "stock.py"]);
  await expect(page.locator(".anchored").first()).toContainText("4   ");

  project.write("shop/stock.py", `${STOCK}\ndef refill():\n    pass\n`.replace("\n", "\n\n\n"));
  await page.evaluate(RETURN_TO_TAB);
  await expect(page.locator(".anchored").first()).toContainText("6   ");
  await button(page, "Ignored files").click();
  await page.getByLabel(".learntraceignore").fill("app.py");
  await button(page, "Apply in this browser").click();
  await expect(page.locator(".tree").getByText("app.py")).toBeHidden();
  // The whole project is read again, and the keyboard waits for that.
  await expect(page.locator(".tree").getByText("stock.py")).toBeVisible();
  await expect(page.locator("dialog.progress")).toBeHidden();
  await goTo(page, "refill");
  await expect(page.locator(".anchored")).toHaveText([/def refill/, /pass/]);
  expect(await stored(page)).not.toMatch(/31337|canary/);
});

test("a file that is deleted while it is read is named", async ({ page }) => {
  const project = program();
  await map(page, project.root);
  await link(page, "Source").click();
  await goTo(page, "take");
  await expect(page.locator(".anchored").first()).toContainText("def take");
  rmSync(join(project.root, "shop/stock.py"));
  await page.evaluate(RETURN_TO_TAB);
  await expect(page.locator(".source .notice")).toContainText(
    "shop/stock.py This part of the code",
  );
});

test("a link survives a reload, and on a shared computer nothing stays", async ({ page }) => {
  const project = program();
  await map(page, project.root, "Shared computer");
  await link(page, "Course").click();
  await page.locator(".course").getByRole("link", { name: "stock.py" }).first().click();
  await expect(drawer(page).getByRole("blockquote")).toHaveText("Shelves, <b>all</b> of them.");
  await goTo(page, "31337", "Shift+Enter");
  await page.getByRole("option", { name: "shop/stock.py:5" }).click();
  await expect(page.locator(".anchored")).toHaveText([/31337/]);
  expect(page.url()).not.toMatch(/stock|shop/);

  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(drawer(page)).toContainText("It defines Stock.");
  await expect(page.getByText("The code itself is never stored")).toBeVisible();
  await drop(page, project.root);
  await expect(page.locator(".anchored")).toHaveText([/31337/]);
  expect({ ...(await stores(page)), session: {} }).toEqual(NO_TRACE);
  await download(page, "Save and leave");
  await expect.poll(() => stores(page)).toEqual(NO_TRACE);
});

test("of a file of 20,000 lines, only what is in sight is drawn", async ({ page }) => {
  const functions = Array.from({ length: 10_000 }, (_, at) => `def f${at}():\n    return ${at}\n`);
  await map(page, program().write("long.py", functions.join("")).root);
  await link(page, "Source").click();
  await goTo(page, "f9000");
  await expect(page.locator(".anchored")).toHaveText([/18001 +def f9000/, /return 9000/]);
  await expect(page.locator(".anchored").first()).toBeInViewport();
  await page.locator(".viewer").press("End");
  await expect(page.locator(".viewer").getByText("return 9999")).toBeInViewport();
  expect(await page.locator(".viewer pre > span").count()).toBeLessThan(200);
});

test("the viewer keeps the reader's place in long files", async ({ page }) => {
  const filler = "x = 1\n".repeat(400);
  const project = program().write("one.py", `import two\n${filler}two.far()\n`);
  await map(page, project.write("two.py", `top = 1\n${filler}def far():\n    pass\n`).root);
  const viewer = page.locator(".viewer");
  await link(page, "Source").click();
  await goTo(page, "one.py:402");
  await viewer.getByRole("link", { name: "far" }).click();
  await expect(viewer.getByText("def far")).toBeInViewport();
  await page.goBack();
  await expect(viewer.getByText("two.far()")).toBeInViewport();
  await goTo(page, "two.py");
  await expect(viewer.getByText("top = 1")).toBeInViewport();
  await viewer.press("End");
  await expect(viewer.getByText("def far")).toBeInViewport();
  await page.locator(".tabs").getByText("one.py").click();
  await expect(viewer.getByText("two.far()")).toBeInViewport();
  await page.locator(".tabs").getByText("two.py").click();
  await expect(viewer.getByText("def far")).toBeInViewport();

  await goTo(page, "far");
  await expect(page.locator(".anchored")).toHaveCount(2);
  await viewer.press("Home");
  await expect(viewer.getByText("top = 1")).toBeInViewport();
  await goTo(page, "far");
  await expect(viewer.getByText("def far")).toBeInViewport();
  project.write("two.py", "def near():\n    pass\n");
  await page.evaluate(RETURN_TO_TAB);
  await expect(viewer.getByText("def near")).toBeInViewport();
});

test("a model names boxes and answers about the selection", async ({ page, site }) => {
  const server = await mock(site.allowed);
  await map(page, program().root);
  await box(page, "Stock.take").click();
  await openSettings(page);
  await fill(mainForm(page), server.address);
  await button(page, "Use this model").click();
  await link(page, "Back to the project").click();
  await button(page, "Assistant").click();

  server.script = [{ text: "It subtracts [0badc0de]." }];
  await expect(await ask(page, "Why?")).toContainText("It subtracts");
  expect(server.seen[0]?.body).toContain("count - 31337");
  const parts = [{ number: 1, name: "<i>Sell</i>", summary: "Takes from a shelf." }];
  server.script = [{ text: JSON.stringify({ parts, start: [1] }) }];
  await button(page, "Name and sum up these parts").click();
  await button(pane(page), "Send").click();
  await expect(lastRound(page)).toContainText("What the model would read first");
  await expect(box(page, "Stock.take")).toContainText("<i>Sell</i>");
  await page.reload();
  await expect(drawer(page)).toContainText("Takes from a shelf.");
  expect(server.seen).toHaveLength(2);
  server.close();
});
