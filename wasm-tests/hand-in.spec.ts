// Shaping the hand-in, and the way to it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { learntrace, Project, shop } from "./project.js";
import { DIST, expect, test } from "./site.js";
import { stored } from "./stores.js";
import {
  ANSWER,
  analyse,
  begin,
  button,
  DEMO_LINKS,
  download,
  drop,
  link,
  pick,
  printedPages,
  screenshot,
} from "./student.js";

test("the title and headings are edited in place, and sections are moved or left out", async ({
  page,
}) => {
  await begin(page, shop().root, "The last item was refused.");
  await link(page, "Record").click();
  await page.getByLabel("What I learnt").fill("Test the edges.");
  await link(page, "Hand in").click();
  const section = (topic: string) => page.locator(`.preview [data-topic=${topic}]`);
  await page.locator(".preview h1 .rewordable").fill("My <shop>");
  await section("decisions").locator("h3 .rewordable").fill("Selling out");
  await section("reflection").locator("h2 .rewordable").fill("Looking back");
  await page.keyboard.press("Enter");
  await button(section("decisions"), "Move this section down").click();
  await button(section("stages"), "Leave out").click();
  await expect(section("stages")).toHaveCount(0);
  const order = await page.locator(".preview h2").allTextContents();
  await page.reload();
  await expect(page.locator(".preview h2")).toHaveText(order);
  const { text } = await download(page, "Download HTML");
  expect(text).toMatch(/<h1>My &lt;shop&gt;<.*<h3>Selling out<.*<h2>Looking back</s);
  expect(Array.from(text.matchAll(/<h2>(.*?)<\/h2>/g), (it) => it[1])).toEqual(order);
  expect(order.indexOf("Key decisions")).toBeGreaterThan(order.indexOf("Use of AI"));
  expect(text).not.toContain('<section id="stages"');
  await button(page, "Put back").click();
  await expect(section("stages")).toBeVisible();
});

test("the page count is that of the print, and is held against the brief's limit", async ({
  page,
}) => {
  await begin(page, shop().root, "A line of my answer.\n".repeat(70));
  await link(page, "Hand in").click();
  const brief = JSON.stringify({ learntrace_brief: 1, course: "CS101", page_limit: 2 });
  await pick(
    page,
    "Load a course brief",
    join(new Project("papers").write("brief.json", brief).root, "brief.json"),
  );
  await expect(page.locator(".pages")).toContainText("your course allows 2");
  await expect(page.locator(".pages")).toContainText(`on ${await printedPages(page)} pages`);
  await page.getByLabel("Put the appendix in a file of its own").check();
  expect((await download(page, "Appendix as HTML")).text).toContain("count &lt;= stock");
  expect((await download(page, "Download HTML")).text).not.toContain('class="listing"');
  await expect(page.locator(".pages")).toContainText(`on ${await printedPages(page)} pages`);
});

test("a screenshot is scaled, stripped, cropped and blacked out before it is kept", async ({
  page,
}) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await page.locator(".supplying > summary").click();
  await pick(page, "Add a screenshot", await screenshot(page));
  const canvas = page.locator(".retouching canvas");
  const mark = async (from: number, to: number): Promise<void> => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await canvas.boundingBox()) ?? {};
    await page.mouse.move(x + width * from + 1, y + 1);
    await page.mouse.down();
    await page.mouse.move(x + width * to, y + height + 5);
    await page.mouse.up();
  };
  await expect(canvas).toBeVisible();
  await mark(0, 0.25);
  await expect(button(page, "Attach the picture")).toBeDisabled();
  await button(page, "Black it out").click();
  await mark(0, 0.5);
  await button(page, "Crop to it").click();
  await page.getByRole("dialog").getByLabel("What it shows").fill("The till after the sale");
  await button(page, "Attach the picture").click();
  await button(page, "Steps by hand").click();
  await page.getByLabel("What you tried").fill("Sold the last one");
  await page.getByLabel("What you saw").fill("Stock went to 0");
  await expect(button(page, "Attach it")).toBeEnabled();
  await page.getByLabel(ANSWER).fill("The last item was refused.");
  await button(page, "Confirm").click();
  await link(page, "Hand in").click();
  await expect(page.locator(".pictures")).toContainText("cannot mask a picture");

  const seen = await page
    .locator(".preview .picture img")
    .evaluate(async (it: HTMLImageElement) => {
      await it.decode();
      const brush = new OffscreenCanvas(4, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      brush.drawImage(it, 0, 0, 4, 1);
      const reds = [0, 3].map((x) =>
        Math.round((brush.getImageData(x, 0, 1, 1).data[0] ?? 0) / 255),
      );
      return {
        reds,
        shape: Math.round((10 * it.naturalWidth) / it.naturalHeight),
        isScaled: it.naturalWidth < 1500,
      };
    });
  expect(seen).toEqual({ reds: [0, 1], shape: 15, isScaled: true });
  expect((await download(page, "Download HTML")).text).toMatch(
    /supplied.*The till after the sale.*Stock went to 0/is,
  );
  const word = Object.entries(unzipSync(readFileSync((await download(page, "Word")).path)));
  const pictures = word.filter(([name]) => name.startsWith("word/media/"));
  expect(pictures.map(([, bytes]) => Buffer.from(bytes).includes("canary"))).toEqual([false]);
  expect(await stored(page)).not.toContain("canary");
});

test("a notebook's output is picked, and is handed in as supplied", async ({ page }) => {
  const outputs = [{ output_type: "stream", name: "stdout", text: ["accuracy 0.91\n"] }];
  const cells = [{ cell_type: "code", source: ["score()"], metadata: {}, outputs }];
  const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 });
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await page.locator(".supplying > summary").click();
  await button(page, "Notebook output").click();
  const { root } = new Project("notebooks").write("run.ipynb", notebook);
  await pick(page, "Pick from a notebook", join(root, "run.ipynb"));
  await button(page, "Use this").click();
  await button(page, "Attach it").click();
  await expect(page.locator(".supplied")).toHaveCount(1);
  await button(page, "Confirm").click();
  await link(page, "Hand in").click();
  expect((await download(page, "Markdown")).text).toMatch(
    /supplied by the student.*accuracy 0.91/s,
  );
});

test("the home names the next step until there is enough, and evidence moves no question", async ({
  page,
}) => {
  await page.goto(`${page.url()}#/demo`);
  const standing = page.locator(".path-standing");
  await expect(standing).toHaveText("0 of the 3 answers needed");
  const place = await page.locator(".question h1").boundingBox();
  await page.locator(".evidence li a").first().click();
  await expect(page.getByRole("complementary")).toBeVisible();
  expect(await page.locator(".question h1").boundingBox()).toEqual(place);
  await page.keyboard.press("Escape");
  for (const number of [1, 2, 3]) {
    await expect(page.getByText(`Question ${number} of`)).toBeVisible();
    await page.getByLabel(ANSWER).fill("I tried it by hand.");
    await button(page, "Confirm").click();
  }
  await expect(standing).toContainText("Still to write");
  await link(page, "Home").click();
  await link(page, "Write those parts").click();
  await expect(page.getByText("No file can tell these")).toBeVisible();
  for (const field of await page.locator(".own textarea").all()) await field.fill("My words.");
  await page.keyboard.press("Tab");
  await expect(standing).toHaveText("✓ Enough for a hand-in");
});

test("what the first screen shows is the demo's own", async ({ page }) => {
  const shown = (selector: string): Promise<string[]> => page.locator(selector).allTextContents();
  await expect(page.locator(".shown-map")).toBeVisible();
  const [lines, [question], files] = await Promise.all([
    shown(".shown-record :is(.added, .removed)"),
    shown(".shown-question"),
    shown(".shown-map text"),
  ]);
  await link(page, DEMO_LINKS[0]).click();
  for (const line of lines) await expect(page.locator(".evidence")).toContainText(line.slice(1));
  const demo = new Project("demo");
  const zip = readdirSync(DIST).find((it) => it.startsWith("demo-en")) ?? "";
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(DIST, zip)))))
    demo.write(path.replace(/^[^/]*\//, ""), bytes);
  expect(learntrace("exam-sheet", demo.root, "--count", "20")).toContain(question);
  for (const file of files) expect(demo.git(["ls-files"])).toContain(`/${file}`);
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
