// A small program, and what a student does to see its map.

import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { Project } from "./project.js";
import { expect } from "./site.js";
import { analyseForStudy, type Computer, drop, link } from "./student.js";

export const STOCK =
  '"""Shelves, <b>all</b> of them."""\n\nclass Stock:\n    def take(self, count):\n        return count - 31337\n';
const APP =
  'from shop.stock import Stock\n\ndef main():\n    stock = Stock()\n    stock.take(1)\n\nif __name__ == "__main__":\n    main()\n';

export function program(): Project {
  const project = new Project().write("app.py", APP).write("shop/stock.py", STOCK);
  return project.write("shop/__init__.py", "").write(".env", "KEY=canary\n").commit("Open shop");
}

/** Vue, Spring and MyBatis, from the button “Pay” to the table `t_order`. */
export function fullStack(): Project {
  const listed = new URL("../crates/testing/stacks/spring.txt", import.meta.url);
  const project = new Project();
  for (const file of readFileSync(listed, "utf8").split("--- ").slice(1)) {
    const end = file.indexOf("\n");
    project.write(file.slice(0, end), file.slice(end + 1));
  }
  return project.commit("Open shop");
}

export function drawer(page: Page): Locator {
  return page.getByRole("region", { name: "About the selection" });
}

export function box(page: Page, name: string): Locator {
  return page.locator(".box a").filter({ has: page.getByText(name, { exact: true }) });
}

export async function map(page: Page, root: string, computer?: Computer): Promise<void> {
  await drop(page, root);
  await link(page, "Study").click();
  await analyseForStudy(page, computer);
  await link(page, "Map").click();
  await expect(box(page, "main")).toBeVisible();
}

/** Through the palette. */
export async function goTo(page: Page, query: string, key = "Enter"): Promise<void> {
  await page.keyboard.press("Control+p");
  await page.getByRole("combobox", { name: "A file, a function or a class" }).fill(query);
  await page.keyboard.press(key);
}
