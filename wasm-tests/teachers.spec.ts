import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { learntrace, Project, SHOP, shop } from "./project.js";
import { expect, test } from "./site.js";
import { analyse, button, download, drop, link, pick } from "./student.js";

test("a brief from the form reaches a student by link, and the export warns of it", async ({
  page,
  site,
}) => {
  await link(page, "Make a course brief").click();
  await page.getByLabel("Course", { exact: true }).fill("CS101");
  await page.getByLabel("rule on AI use").fill("Declare <all> use.");
  await page.getByLabel("Extra questions").fill("Which bug took longest?");
  await page.getByLabel("Use of AI", { exact: true }).check();
  site.extras.set("brief.json", (await download(page, "Download the brief")).text);

  await page.goto(`${site.address}?brief=http://other.invalid/brief.json`);
  await expect(page.locator("[data-code=page-brief-elsewhere]")).toBeVisible();
  await page.goto(`${site.address}?brief=brief.json`);
  await expect(page.getByText("Declare <all> use.")).toBeVisible();
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await link(page, "Hand in").click();
  await expect(page.getByText("The course requires “Use of AI”")).toBeVisible();
  await expect(page.getByText("The course asks “Which bug took longest?”")).toBeVisible();
});

test("a hand-in from the page is checked against its project, alone and in a class", async ({
  page,
}) => {
  const project = shop();
  await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await button(page, "Confirm").click();
  await link(page, "Hand in").click();
  await page.getByLabel("Name", { exact: true }).fill("Student");
  const honest = await download(page, "Download HTML");
  const altered = test.info().outputPath("altered.html");
  writeFileSync(altered, honest.text.replace("count &lt;= stock:", "count &gt; stock:"));

  await link(page, "LearnTrace").click();
  await link(page, "Check a record").click();
  await pick(page, "Pick the hand-in (HTML or Markdown)", altered);
  await pick(page, "Open project folder", project.root);
  await expect(page.locator("li", { hasText: "Changed" })).toContainText("count > stock");
  await expect(page.locator("li", { hasText: "Changed" }).locator("q")).toHaveText(
    "update <b>stock</b>",
  );

  copyFileSync(honest.path, join(project.root, honest.name));
  await pick(page, "Open the class's folder", join(project.root, ".."));
  await expect(page.getByRole("rowheader").filter({ hasText: "Student" })).toHaveCount(2);
  const rows = (await download(page, "Download CSV")).text.split("\r\n");
  expect(rows.find((row) => row.includes(honest.name))).toMatch(/,"[1-9]\d*","0","0","0",/);
  expect(rows.find((row) => row.includes("altered.html"))).toMatch(/,"1","0","0",/);
});

test("every submission in a class gets a row, and what cannot be checked says why", async ({
  page,
}) => {
  const { root } = shop();
  await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
  await drop(page, root);
  await analyse(page, "student@example.com");
  await link(page, "Hand in").click();
  await page.getByLabel("Name", { exact: true }).fill("Jo Roe");
  const { text } = await download(page, "Download HTML");
  const moodle = new Project("moodle")
    .write("Jo Roe_1_assignsubmission_file/record.html", text)
    .write("Jo Roe_1_assignsubmission_file/shop-main/shop.py", SHOP)
    .write("Kay Poe_2_assignsubmission_file/record.docx", "PK")
    .write("Lu Doe_3_assignsubmission_file/all.rar", "Rar!");

  await link(page, "LearnTrace").click();
  await link(page, "Check a record").click();
  await pick(page, "Open the class's folder", moodle.root);
  await expect(page.getByRole("rowheader")).toHaveCount(3);
  await expect(page.getByText("None is changed or missing.")).toBeVisible();
  for (const [name, reason] of [
    ["Jo Roe", "were handed in together"],
    ["Kay Poe", "Word and PDF files cannot be checked"],
    ["Lu Doe", "only zips can be opened"],
  ] as const) {
    await expect(page.getByRole("row", { name })).toContainText(reason);
  }
  await expect(page.locator(".results li").first()).toContainText("has no .git folder");
  expect((await download(page, "Download CSV")).text).toContain("has no .git folder");
});

test("the student adds a moment, renames a stage and withholds an excerpt", async ({ page }) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await page.getByText("Quote from my report").click();
  await page.getByRole("button", { name: /README/ }).click();
  await button(page, "Quote").click();
  await button(page, "Confirm").click();
  await link(page, "Add a moment of your own").click();
  await page.locator("li", { hasText: "Test it" }).getByRole("link").click();
  await page.getByLabel("A short title").fill("Writing the test first");
  await button(page, "Put it in the record").click();
  await link(page, "Record").click();
  await page.getByText("Rename, split or merge").click();
  await page.getByLabel("Name of this stage").fill("Getting it right");
  await link(page, "Hand in").click();
  await page.getByLabel("Withhold shop.py").check();
  const { text } = await download(page, "Markdown");
  for (const kept of [
    "Count the stock of a small shop.",
    "Writing the test first",
    "Getting it right",
  ]) {
    expect(text).toContain(kept);
  }
  expect(text).not.toContain("count <= stock");
});

test("an archive in the Python tool's format is imported", async ({ page }) => {
  const out = test.info().outputPath("out");
  learntrace("run", shop().root, "--out", out, "--yes", "--author", "Student", "--v0");
  await pick(
    page,
    "Import from the Python LearnTrace",
    join(out, ".learntrace/archive-records-v0.json"),
  );
  await button(page, "My computer").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("test_last_item");
});
