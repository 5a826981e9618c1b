// What a teacher does in the page.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./site.js";
import { button, drop, heading, link } from "./student.js";

export async function setAssignment(page: Page): Promise<void> {
  await link(page, "For teachers").click();
  await link(page, "Set an assignment").click();
  await expect(heading(page)).toHaveText("Set an assignment");
}

export async function toDesk(page: Page): Promise<void> {
  await link(page, "LearnTrace").click();
  await link(page, "For teachers").click();
  await expect(page.locator(".desk, .drop")).toBeVisible();
}

/** In a browser that has not yet been told whose computer it is. */
export async function dropClass(page: Page, paths: string | string[]): Promise<void> {
  await toDesk(page);
  await drop(page, paths);
  await button(page, "My computer").click();
  await expect(page.locator(".student")).toBeVisible();
}

export function seat(page: Page, name: string): Locator {
  return page.locator(".classroom > nav").getByRole("button", { name: new RegExp(name) });
}
