import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Project, session, shop } from "./project.js";
import { expect, test } from "./site.js";
import { stored } from "./stores.js";
import { analyse, button, download, drop, link, pick, say } from "./student.js";

test("an empty folder gives a notice and a record", async ({ page }) => {
  await drop(page, new Project().root);
  await expect(page.locator("[data-code=project-empty]")).toBeVisible();
  await analyse(page);
  await link(page, "Record").click();
  await expect(page.locator("[data-topic=limits]")).toContainText(
    "AI collaboration was not recorded",
  );
});

test("a zip is opened like a folder, and one of its repositories is chosen", async ({ page }) => {
  const outer = new Project("labs");
  new Project("labs/one").write("README.md", "# One\n").commit("First");
  new Project("labs/two").write("notes.md", "# Two\n").commit("Second");
  await drop(page, outer.root);
  await button(page, "two").click();
  await expect(page.getByLabel("notes.md", { exact: true })).toBeChecked();

  const zip = test.info().outputPath("shop.zip");
  shop().git(["archive", "--prefix=商店/", "-o", zip, "HEAD"]);
  await link(page, "LearnTrace").click();
  await pick(page, "Open a zip", zip);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("商店");
  writeFileSync(zip, "not a zip");
  await link(page, "LearnTrace").click();
  await pick(page, "Open a zip", zip);
  await expect(page.getByRole("alert").first()).toContainText("zip");
});

test("the student corrects what a file is, and chooses an encoding", async ({ page }) => {
  const project = new Project().write("out.dat", "3 passed in 0.10s\n");
  // “# 目标” and a sentence, in GBK.
  project.write(
    "README.md",
    Buffer.from(
      "2320c4bfb1ea0a0acdb3bcc6d2bbbcd2d0a1c9ccb5eab5c4bfe2b4e6a3acbef8b2bbc2f4b3f6c3bbd3d0b5c4c9ccc6b7a1a30a",
      "hex",
    ),
  );
  await drop(page, project.root);
  await page.getByText("Add a document, log or session that is not listed").click();
  await page.getByLabel("What out.dat is").selectOption({ label: "Test log" });
  await analyse(page);
  await page.getByRole("link", { name: /What was skipped/ }).click();
  await expect(page.locator("[data-code=file-undecodable]")).toContainText("README.md");
  await page.getByLabel("Encoding of those files").selectOption("GBK");
  await expect(page.getByText("New since your last analysis")).toBeVisible();
  await link(page, "Record").click();
  await expect(page.locator("[data-topic=goal]")).toContainText(
    "统计一家小商店的库存，绝不卖出没有的商品。",
  );
  await expect(page.locator("[data-topic=verification]")).toContainText("3 tests");
});

test("a folder of sessions is listed with dates, and several are authorised at once", async ({
  page,
}) => {
  const files = ["a.jsonl", "b.jsonl", "c.jsonl"].map((name) => session(name));
  const live = files[0] ?? "";
  appendFileSync(live, readFileSync(live, "utf8").slice(0, 30));
  await drop(page, shop().root);
  await pick(page, "Add a folder of sessions", dirname(live));
  await expect(page.locator("li", { hasText: "c.jsonl" })).toContainText(
    /\d{4}-\d\d-\d\d \d\d:\d\d/,
  );
  await page.getByLabel("a.jsonl", { exact: true }).check();
  await page.getByLabel("b.jsonl", { exact: true }).check();
  await button(page, "Metadata only").click();
  await button(page, "Continue").click();
  await page.getByLabel("student@example.com").check();
  appendFileSync(live, "the tool writes on");
  await button(page, "Read and find questions").click();
  await say(page);
  await link(page, "Hand in").click();
  const archive = JSON.parse((await download(page, "archive-records.json")).text);
  expect(archive.sessions.map((each: { id: string }) => each.id)).toEqual(["a.jsonl", "b.jsonl"]);
  expect(archive.notices).toContainEqual({ file: "a.jsonl", code: "session-cut-off" });
});

test("only the ticked passages of a conversation are kept", async ({ page }) => {
  await drop(page, shop().root);
  await pick(page, "Add session files", session());
  await page.getByLabel("Access to session.jsonl").selectOption({ label: "Full read" });
  await analyse(page, "student@example.com");
  await link(page, "Working with AI").click();
  await button(page, "Pick from session.jsonl").click();
  await page.getByLabel("Why does it fail?").check();
  await button(page, "Tell an episode with the ticked turns").click();
  await link(page, "Done").click();

  await page.getByLabel("Paste the conversation").fill("What is a bound?\n\ncanary answer");
  await button(page, "Read this text").click();
  await page.getByRole("checkbox", { name: "What is a bound?" }).check();
  await button(page, "Tell an episode with the ticked turns").click();
  await page.getByLabel("Tool").fill("DeepSeek");
  await page.getByLabel("Date").fill("2026-03-12");
  await link(page, "Record").click();
  const declaration = page.locator("[data-topic=ai-use]");
  await expect(declaration).toContainText("Why does it fail?");
  await expect(declaration).toContainText(/DeepSeek \(2026-03-12\).*supplied by the student/);
  expect(await stored(page)).not.toContain("canary");
});
