// Record, Defend and Study as one app.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { map, program } from "./mapped.js";
import { Project } from "./project.js";
import { cached, only } from "./rehearsing.js";
import { expect, test } from "./site.js";
import { stored } from "./stores.js";
import {
  ANSWER,
  analyse,
  begin,
  button,
  DEMO_LINKS,
  download,
  drop,
  heading,
  link,
} from "./student.js";
import { setAssignment, toDesk } from "./teacher.js";

const AREAS = ["Learning record", "Defend", "Study"];

function areas(page: Page): Locator {
  return page.getByRole("navigation", { name: "Areas" }).getByRole("link");
}

async function enter(page: Page, area: string): Promise<void> {
  await areas(page).getByText(area).click();
  await expect(areas(page)).toHaveText(AREAS);
}

test("each area is found as it was left, and a quote leads to its source", async ({ page }) => {
  await begin(page, cached().root, "The last item was refused.");
  await link(page, "Hand in").click();
  await enter(page, "Defend");
  await only(page, "cache.py");
  await button(page, "Start the rehearsal").click();
  await page.getByLabel(ANSWER).fill("Half an answer");
  await link(page, "Read the source").click();
  await expect(areas(page)).toHaveText(AREAS);
  await expect(page.locator(".viewer .anchored")).toContainText("len(self.items) >= self.limit");

  await enter(page, "Learning record");
  await expect(heading(page)).toHaveText("Hand in");
  await link(page, "Privacy").click();
  await enter(page, "Study");
  await expect(page.locator(".viewer .anchored")).toBeVisible();
  await enter(page, "Defend");
  await expect(page.getByLabel(ANSWER)).toHaveValue("Half an answer");

  await page.reload();
  await expect(page.getByLabel(ANSWER)).toHaveValue("Half an answer");
  await link(page, "LearnTrace").click();
  await expect(page.locator(".projects > li")).toHaveCount(1);
});

test("a record's excerpt leads to where its lines are now, or says that they are gone", async ({
  page,
}) => {
  const project = cached();
  const now = readFileSync(join(project.root, "shop.py"), "utf8");
  project.write("shop.py", "# Stock.\n".repeat(60) + now);
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  const excerpt = page.locator(".question .listing", { hasText: "count <= stock" });
  await excerpt.getByRole("link").click();
  await expect(page.locator(".viewer .anchored")).toHaveText(/^ *62 .*count <= stock/);
  await expect(page.locator(".viewer .anchored")).toBeInViewport();

  project.write("shop.py", "def give():\n    return 1\n");
  await enter(page, "Learning record");
  await excerpt.getByRole("link").click();
  await expect(page.getByText("have since been rewritten or removed")).toBeVisible();
  await expect(page.locator(".viewer")).toContainText("def give");
});

test("a project that was opened for its map has its own rehearsal ready, even after a reload", async ({
  page,
}) => {
  await link(page, DEMO_LINKS[0]).click();
  await expect(page.locator(".question")).toBeVisible();
  await link(page, "LearnTrace").click();
  await expect(button(page, "Try the demo")).toBeVisible();
  await map(page, program().root);
  await enter(page, "Defend");
  await expect(page.locator(".project")).toHaveText("shop");
  await expect(button(page, "Start the rehearsal")).toBeVisible();
  await page.reload();
  await expect(button(page, "Start the rehearsal")).toBeVisible();
  await enter(page, "Learning record");
  await expect(link(page, "Goal, AI use and reflection")).toBeVisible();
});

test("the first screen leads into the demo of each area, which stores nothing", async ({
  page,
}) => {
  for (const [at, sign] of [".question", ".ways", ".tile"].entries()) {
    await link(page, DEMO_LINKS[at] ?? "").click();
    await expect(page.locator(sign).first()).toBeVisible();
    await expect(areas(page).nth(at)).toHaveAttribute("aria-current", "true");
    await link(page, "LearnTrace").click();
  }
  await link(page, DEMO_LINKS[2]).click();
  await link(page, "Exercises").click();
  for (const kind of [
    "Read the code",
    "Predict the output",
    "Trace the impact",
    "Locate the change",
  ]) {
    await page.getByLabel("Kind of exercise").selectOption({ label: kind });
    await expect(page.locator(".talking .turn")).toContainText(kind);
  }
  expect(await stored(page)).not.toMatch(/late-fees|lateFee/);
});

test("a long list is drawn only where it shows, and all of it counts", async ({ page }) => {
  const project = new Project();
  const name = (at: number): string => `part${String(at).padStart(3, "0")}.py`;
  for (let at = 0; at < 600; at++) project.write(name(at), "pass\n");
  await drop(page, project.root);
  await button(page, "Continue").click();
  const [list, boxes] = [page.locator(".origins .files"), page.locator(".origins .each input")];
  const box = (at: number): Locator => page.getByRole("checkbox", { name: name(at) });
  await page.getByText("Choose file by file").click();
  await expect(boxes).toHaveCount(150);
  await page.getByRole("checkbox", { name: "600 files" }).uncheck();
  await expect(box(45)).not.toBeChecked();
  await page.getByRole("checkbox", { name: "600 files" }).check();

  await list.evaluate((it) => it.scrollTo(0, it.scrollHeight * 0.55));
  await expect(box(330)).toBeChecked();
  await expect(box(75)).toHaveCount(0);
  await box(330).uncheck();
  await list.evaluate((it) => it.scrollTo(0, 0));
  await expect(box(75)).toBeChecked();
  await expect(box(330), "what has the keyboard stays").toBeFocused();

  await box(45).focus();
  await expect(box(330)).toHaveCount(0);
  for (let presses = 0; presses < 120; presses++) await page.keyboard.press("Tab");
  await expect(box(165)).toBeFocused();
  expect(await boxes.count()).toBeLessThanOrEqual(300);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(boxes).toHaveCount(600);
  await expect(page.locator(".origins .each :checked")).toHaveCount(599);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(box(330)).toHaveCount(0);
});

test("a student finds their name among many authors", async ({ page }) => {
  const project = new Project();
  for (let at = 0; at < 20; at++)
    project.write("a.py", `a = ${at}\n`).commit("Count", `Author${at}`);
  await drop(page, project.root);
  await button(page, "Continue").click();
  const [search, rows] = [
    page.getByLabel("Find a name or address"),
    page.locator(".whose section:not(.origins) .files li"),
  ];
  await search.fill("OR17@");
  await expect(rows).toHaveCount(1);
  await rows.getByRole("checkbox").check();
  await search.fill("nobody");
  await expect(page.getByText("No author matches that.")).toBeVisible();
  await search.fill("");
  await expect(rows).toHaveCount(20);
  await expect(rows.filter({ has: page.locator(":checked") })).toContainText("Author17");
});

test("a long folder's tree follows the selection, and is steered by the arrow keys", async ({
  page,
}) => {
  const project = new Project().write(
    "main.py",
    'def main():\n    pass\n\nif __name__ == "__main__":\n    main()\n',
  );
  for (let at = 1000; at < 1700; at++) project.write(`many/m${at}.py`, "def part():\n    pass\n");
  await map(page, project.root);
  await page.keyboard.press("Control+p");
  await page.keyboard.type("m1400.py");
  await expect(page.locator(".palette li").first()).toContainText("m1400.py");
  await page.keyboard.press("Enter");
  const row = (name: RegExp): Locator => page.locator(".tree").getByRole("link", { name });
  await expect(row(/^m1400/)).toBeInViewport();
  await expect(row(/^m1200/)).toHaveCount(0);
  await row(/^m1400/).focus();
  for (const [keys, name] of [
    ["ArrowUp ArrowUp ArrowDown", /^m1399/],
    ["ArrowLeft", /^many/],
    ["ArrowLeft ArrowDown", /^main/],
    ["Home ArrowDown ArrowRight", /^many/],
  ] as const) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(row(name), keys).toBeFocused();
  }
  await expect(row(/^m1000/)).toBeVisible();
});

test("a teacher's slips are named, and their files can be dropped", async ({ page }) => {
  await setAssignment(page);
  await page.getByLabel("Course", { exact: true }).fill("CS 101");
  await page.getByLabel("its hash or tag").fill("the first one");
  await button(page, "Download the brief").click();
  await expect(page.getByText("Give a hash such as")).toBeVisible();
  await page.getByLabel("its hash or tag").fill("");
  const [brief, handIn] = [
    test.info().outputPath("brief.json"),
    test.info().outputPath("record.md"),
  ];
  writeFileSync(brief, (await download(page, "Download the brief")).text);
  await link(page, "LearnTrace").click();
  await expect(button(page, "Try the demo")).toBeVisible();
  await drop(page, brief);
  await expect(page.getByText("Course brief: CS 101")).toBeVisible();

  const { root } = cached();
  await begin(page, root, "The last item was refused.");
  await link(page, "Hand in").click();
  const { text } = await download(page, "Markdown");
  writeFileSync(handIn, text.replaceAll("count <= stock", "count == stock"));
  await toDesk(page);
  const stranger = test.info().outputPath("notes.md");
  writeFileSync(stranger, "# Notes\n");
  await drop(page, stranger);
  await expect(page.locator(".trouble [data-code=not-a-record]")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".trouble")).toHaveCount(0);
  await toDesk(page);
  const broken = test.info().outputPath("broken.zip");
  writeFileSync(broken, "No zip.");
  await drop(page, broken);
  await expect(page.locator(".trouble")).toContainText("broken.zip");
  await drop(page, [handIn, brief]);
  await expect(page.getByText("Course brief: CS 101")).toBeVisible();
  await expect(page.getByText("No project found")).toBeVisible();
  await drop(page, root);
  await expect(page.getByText("Changed or missing: 1.")).toBeVisible();
  await expect(page.locator(".findings li").first()).toContainText("count == stock");
});

test("a hand-in and its folder can be dropped together, and read on a phone", async ({ page }) => {
  const { root } = cached();
  await begin(page, root, "The last item was refused.");
  await link(page, "Hand in").click();
  const handIn = test.info().outputPath("record.md");
  writeFileSync(handIn, (await download(page, "Markdown")).text);
  await toDesk(page);
  for (const dropped of [
    [root, handIn],
    [handIn, root],
  ]) {
    await drop(page, dropped);
    await page.locator(".findings summary").click();
    await expect(page.getByText(/Matching Commit [0-9a-f]{7} Add a cache/)).toBeVisible();
    await page.setViewportSize({ width: 360, height: 720 });
    const list = await page.locator(".findings details").boundingBox();
    expect(list && list.x + list.width).toBeLessThanOrEqual(360);
    await page.setViewportSize({ width: 1366, height: 768 });
    await button(page, "Close the class").click();
  }
  await drop(page, [root, cached().root]);
  await expect(page.getByText("Several folders or projects were dropped")).toBeVisible();
});

test("the second half of a double click decides nothing unseen", async ({ page }) => {
  await drop(page, cached().root);
  await analyse(page, "student@example.com");
  const press = async (clickCount: number): Promise<void> => {
    await button(page, "Confirm").hover();
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  };
  await press(1);
  await expect(page.getByText("Question 2 of")).toBeVisible();
  await press(2);
  await button(page, "Not true of me").click();
  await expect(page.locator(".rail .mark").nth(1)).toHaveAccessibleName("denied");
  await expect(page.getByRole("img", { name: "confirmed" })).toHaveCount(1);
});
