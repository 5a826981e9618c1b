// What a student does with no mouse.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./site.js";

/** Presses Tab, or Shift+Tab, until `target` has the focus, which must then be in sight. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  // The page moves the focus to what is new a frame after drawing it, sooner than a hand could act.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const hasFocus = (): Promise<boolean> => target.evaluate((it) => it === document.activeElement);
  const isBehind = await target.evaluate(
    (it) =>
      document.activeElement?.compareDocumentPosition(it) === Node.DOCUMENT_POSITION_PRECEDING,
  );
  for (let presses = 0; presses < 80 && !(await hasFocus()); presses++)
    await page.keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  await expect(target).toBeFocused();
  await expect(target).toBeInViewport();
}

export async function press(page: Page, target: Locator, key = "Enter"): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press(key);
}
