// What the system is: its layers, a path through it, its routes and tables, and the sheet.

import type { Locator, Page } from "@playwright/test";
import { fullStack } from "./mapped.js";
import { expect, test } from "./site.js";
import { analyseForStudy, drop, link } from "./student.js";

test.use({ viewport: { width: 1280, height: 800 } });

async function overview(page: Page, root: string): Promise<void> {
  await drop(page, root);
  await link(page, "Study").click();
  await analyseForStudy(page);
}

function tile(page: Page, name: string): Locator {
  return page.locator(".tile").filter({ has: page.getByText(name, { exact: true }) });
}

test("Study opens on the layers, and a box opens to its lines", async ({ page }) => {
  const readme = "# Shop\n\nOrders for a campus shop, in `<b>plain</b>` words and nothing more.\n";
  await overview(page, fullStack().write("README.md", readme).root);
  await expect(page.locator(".overview blockquote")).toContainText("in <b>plain</b> words");
  await expect(page.locator(".layer h4")).toHaveText([
    "Pages",
    "Requests",
    "API",
    "Services",
    "Data access",
    "Tables",
  ]);
  await expect(page.locator(".stack")).toContainText("Added on 2026-03-11");
  await tile(page, "t_order").click();
  await expect(page.locator(".anchored").first()).toContainText("CREATE TABLE");
  await page.goBack();
  await tile(page, "Cart.vue").click();
  await expect(page.locator(".viewer")).toContainText("function checkOut");
});

test("a route leads to its path, from the button to the table and back", async ({ page }) => {
  await overview(page, fullStack().root);
  await link(page, "Routes").click();
  await link(page, "Follow POST /shop/orders/place").click();
  await page.reload();
  const steps = page.locator(".trace > ol > li");
  await expect(steps.first()).toContainText("Pressing “Pay” runs checkOut");
  await expect(steps.first().locator(".listing")).toContainText('@click="checkOut"');
  await expect(steps.nth(-2)).toContainText("writes to t_order");
  await expect(steps.last()).toContainText("comes back the same way, to checkOut");
});

test("the sheet of a large project prints on two pages", async ({ page }) => {
  const project = fullStack();
  for (let at = 0; at < 40; at++) {
    const name = `a_rather_long_name_for_table_${at}`;
    const columns = Array.from({ length: 20 }, (_, column) => `column_number_${column} INT`);
    const handler = `void handleTheLongNamedRequest() { db.run("insert into ${name} values (1)"); }`;
    project
      .write(`server/${name}.sql`, `CREATE TABLE ${name} (${columns.join()});`)
      .write(`server/Part${at}.java`, `class Part${at} {\n@PostMapping("/${name}")\n${handler}\n}`);
  }
  await overview(page, project.root);
  await link(page, "Sheet for the defence").click();
  await expect(page.locator(".glance ol")).toBeVisible();
  const printed = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(printed.match(/\/Type \/Page\b/g)).toHaveLength(2);
});
