// The student corrects their topics, and cites lines in an answer.

import type { Locator } from "@playwright/test";
import { learntrace, shop } from "./project.js";
import { expect, test } from "./site.js";
import { ANSWER, analyse, button, download, drop, heading, link } from "./student.js";

test("steered topics and cited lines reach a hand-in that passes its check", async ({ page }) => {
  const project = shop();
  project.write("names.py", "def title(name):\n    return name.title()\n").commit("update");
  const topics = page.locator(".built > .rows > li");
  const topic = (name: string): Locator => topics.filter({ has: link(page, name) });
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await page.goBack();
  await expect(
    page.getByRole("heading", { name: "This is what we think you built" }),
  ).toBeVisible();
  const found = await topics.count();

  await button(topics.first(), "Rename").click();
  await page.getByLabel("What do you call it?").fill("Selling out");
  await page.keyboard.press("Enter");
  await expect(button(topic("Selling out"), "Rename")).toBeFocused();
  await button(topic("Tests"), "Drop").click();
  await expect(topics).toHaveCount(found - 1);
  await button(page, "Bring it back").click();
  await button(topic("Tests"), "Merge").click();
  await page.getByLabel("It is part of").selectOption({ label: "Selling out" });
  await button(page, "Merge them").click();
  await expect(topic("Selling out")).toContainText("Includes “Tests”.");

  await button(page, "Add a topic").click();
  await page.getByLabel("What did you build?").fill("Tidy names");
  await page.getByRole("checkbox", { name: "names.py" }).check();
  await button(page, "Add it and ask me about it").click();
  await expect(page.locator(".project-home > header .note").last()).toContainText("question");
  await link(page.locator(".built"), "Tidy names").click();
  await expect(page.locator(".evidence")).toContainText("name.title()");

  await link(page, "Your topics").click();
  await button(topic("Selling out"), "Another question").click();
  await expect(heading(page)).toContainText(/You worked on “Selling out”.*test_last_item/);
  await page.getByLabel(ANSWER).fill("It tests the bound in shop.py.");
  await button(page, "Cite shop.py").click();
  await page.locator("dialog .selects").nth(1).click();
  await page.locator("dialog .selects").nth(2).click();
  await button(page, "Cite these lines").click();
  await expect(page.getByRole("list", { name: "Cited" })).toContainText("shop.py, lines 2–3");
  await button(page, "Confirm").click();

  await link(page, "Your topics").click();
  await page.reload();
  await button(topic("Selling out"), "Drop").click();
  await button(page, "Drop it and keep my answer").click();
  await expect(link(page, "Your answer stays in the hand-in.")).toBeVisible();
  await link(page, "Hand in").click();
  const record = await download(page, "Markdown");
  expect(record.text).toContain("The work includes “Tidy names”.");
  expect(record.text).toMatch(/### Selling out.*It tests the bound.*lines 2–3.*stock - count/s);
  expect(learntrace("verify", record.path, project.root)).toContain("matching");
});
