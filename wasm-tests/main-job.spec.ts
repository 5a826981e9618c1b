import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { learntrace, SHOP, session, shop } from "./project.js";
import { expect, test } from "./site.js";
import { stored } from "./stores.js";
import { ANSWER, analyse, button, download, drop, link, pick, say, worker } from "./student.js";

test("a folder and a session become the three files", async ({ page }) => {
  const [project, sessionFile] = [shop(), session()];
  await drop(page, project.root);
  await pick(page, "Add session files", sessionFile);
  const access = page.getByLabel("Access to session.jsonl");
  await expect(access.locator("option:checked")).toHaveText("Unused");
  await access.selectOption({ label: "Metadata only" });
  await analyse(page, "student@example.com");

  await expect(page.getByRole("heading", { level: 1 })).toContainText("test_last_item");
  await expect(page.locator(".evidence .added")).toContainText("count <= stock");
  await page.getByLabel(ANSWER).pressSequentially("The last item could not be sold");
  await page.reload();
  await expect(page.getByLabel(ANSWER)).toHaveValue("The last item could not be sold");
  await button(page, "Confirm").click();
  await expect(page.getByText("Question 2 of")).toBeVisible();
  await page.getByLabel(ANSWER).fill("Not a moment of mine");
  await button(page, "Not true of me").click();
  await link(page, "Record").click();
  await page.getByLabel("What I learnt").pressSequentially("Test the edges.");
  await page.reload();
  await expect(page.getByLabel("What I learnt")).toHaveValue("Test the edges.");

  await link(page, "Hand in").click();
  const record = await download(page, "learning-record.md");
  const questions = await download(page, "learning-questions.md");
  const archive = await download(page, "archive-records.json");
  expect(record.text).toContain("> The last item could not be sold");
  expect(record.text).toContain("> Test the edges.");
  expect(record.text).toContain("Claude Code");
  expect(record.text).not.toContain("Not a moment of mine");
  expect(questions.text).toContain("test_last_item");
  const kept = await stored(page);
  expect(kept).toContain("Test the edges.");
  expect([record.text, questions.text, archive.text, kept].join()).not.toMatch(/canary|@example/);

  const out = test.info().outputPath("out");
  const { confirmations, statements } = JSON.parse(archive.text);
  const answers = test.info().outputPath("answers.json");
  writeFileSync(answers, JSON.stringify({ confirmations, statements }));
  learntrace(
    "run",
    project.root,
    "--out",
    out,
    "--yes",
    "--session",
    sessionFile,
    "--author",
    "Student",
  );
  learntrace("run", project.root, "--out", out, "--confirmations", answers);
  expect(archive.text).toBe(readFileSync(join(out, ".learntrace/archive-records.json"), "utf8"));
  expect(record.text).toBe(readFileSync(join(out, "learning-record.md"), "utf8"));
});

test("without the File System Access API, a folder input gives the same archive", async ({
  page,
}) => {
  const project = shop();
  await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
  await pick(page, "Open project folder", project.root);
  await analyse(page, "student@example.com");
  await link(page, "Hand in").click();
  const out = test.info().outputPath("out");
  learntrace("run", project.root, "--out", out, "--yes", "--author", "Student");
  const expected = readFileSync(join(out, ".learntrace/archive-records.json"), "utf8");
  expect((await download(page, "archive-records.json")).text).toBe(expected);
});

test("a citation opens its commit beside the record, and Back closes it", async ({ page }) => {
  const project = shop();
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await link(page, "Record").click();
  await page.locator("li", { hasText: "update <b>stock</b>" }).getByRole("link").click();
  const pane = page.getByRole("complementary");
  await expect(pane).toContainText(project.git(["rev-parse", "--short=7", "HEAD"]).trim());
  const file = pane.locator("details", { hasText: "test.log" });
  await file.locator("summary").click();
  await expect(file.locator(".removed").first()).toContainText("FAILED");
  await button(file, "Show the whole file").click();
  await expect(file.locator(".removed")).toHaveCount(0);
  await expect(file).toContainText("1 passed");
  await page.goBack();
  await expect(pane).toBeHidden();
});

test("a later analysis keeps the answers and shows what is new", async ({ page }) => {
  const project = shop();
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await button(page, "It went differently").click();
  await expect(page.getByText("first write what was different")).toBeVisible();
  await page.getByLabel(ANSWER).fill("I saw it by hand first.");
  await button(page, "It went differently").click();

  project
    .write("shop.py", SHOP.replace("count < stock", "count <= stock and count > 0"))
    .commit("more");
  await link(page, "LearnTrace").click();
  await drop(page, project.root);
  await analyse(page);
  await expect(page.getByText("one commit and one question")).toBeVisible();
  await page.getByRole("link", { name: /corrected/ }).click();
  await expect(page.getByLabel(ANSWER)).toHaveValue("I saw it by hand first.");

  await link(page, "LearnTrace").click();
  await button(page, "Delete").click();
  await button(page, "Delete its answers for good").click();
  await expect.poll(() => stored(page)).not.toContain("shop");
});

test("Stop ends the worker, and the next try succeeds", async ({ page }) => {
  await drop(page, shop().root);
  await button(page, "Continue").click();
  await page.getByLabel("student@example.com").check();
  const engine = await worker(page, "engine");
  // A worker that never answers stands for a very large project.
  await engine.evaluate("onmessage = null");
  await button(page, "Read and find questions").click();
  await say(page);
  await Promise.all([engine.waitForEvent("close"), button(page, "Stop").click()]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Read and find questions").click();
  await link(page, "Answer the questions").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("test_last_item");
});

test("the demo goes through the same steps, in Chinese", async ({ page }) => {
  await button(page, "中文").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await button(page, "试用示例").click();
  await expect(page.getByText("这个项目是虚构的")).toBeVisible();
  await page.getByLabel("claude-code.jsonl 的授权").selectOption({ label: "完整读取" });
  await button(page, "继续").click();
  await button(page, "读取并生成问题").click();
  await button(page, "我的电脑").click();
  await expect(page.locator(".built > .rows")).toContainText("lateFee");
  await link(page, "开始回答").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("the last grace day is free");
  await page.getByLabel("用你自己的话回答").fill("第 3 天也应该免费。");
  await button(page, "确认").click();
  await link(page, "上交").click();
  await page.getByLabel("学号").fill("20260001");
  const html = await download(page, "下载 HTML");
  expect(html.name).toBe("20260001_学习档案.html");
  expect(html.text).toContain("第 3 天也应该免费。");
  expect(html.text).toContain("Claude Code");
  expect(html.text).not.toContain("<script");
});
