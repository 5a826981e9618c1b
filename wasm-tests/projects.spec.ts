// One project behind Record, Defend and Study: namesakes, renamed folders and older maps.

import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { FEES, library, predict, study } from "./learning.js";
import { box, drawer, goTo, map, program, STOCK } from "./mapped.js";
import { Project, shop } from "./project.js";
import { answer } from "./rehearsing.js";
import { expect, test } from "./site.js";
import { database, plant, stored } from "./stores.js";
import {
  analyse,
  analyseForStudy,
  button,
  download,
  drop,
  heading,
  link,
  notice,
  pick,
  record,
  say,
} from "./student.js";

const FIXTURE = join(
  import.meta.dirname,
  "../crates/engine/tests/fixtures/v2/workspace-with-study.json",
);
/** The id that the map of any folder called `library` had. */
const OLD_MAP = "map-b5fd1ee6a7d5c496";

const rows = (page: Page): Locator => page.locator(".projects > li");
const oldLesson = (page: Page): Locator => page.getByRole("link", { name: /^fee.*Procedure/ });

async function home(page: Page): Promise<void> {
  await link(page, "LearnTrace").click();
  await expect(button(page, "Try the demo")).toBeVisible();
}

/** The newest project is the first. */
async function enter(page: Page, row: number, area: string): Promise<void> {
  await home(page);
  await rows(page).nth(row).getByRole("link", { name: area, exact: true }).click();
  await expect(button(page, "Try the demo")).toBeHidden();
}

async function beginLesson(page: Page, name: string, guess: string): Promise<void> {
  await goTo(page, name);
  await link(page, "Take a lesson").click();
  await button(page, "Start the lesson").click();
  await predict(page, guess, "Check my prediction");
  await expect(page.locator(".said").first()).toContainText(guess);
}

/** In a folder called `hw1`, with the same file as any other. Its chief function is `name`. */
function homework(name: string): Project {
  const code = FEES.replaceAll("fee", name);
  const project = new Project(`${name}/hw1`).write("main.py", code).commit(`Begin ${name}`);
  return project.write("main.py", code.replace("day < 6", "day <= 6")).commit("One more day");
}

test("two projects of one name stay apart in all three areas, and one outlives the other", async ({
  page,
}) => {
  const [lend, sell] = [homework("lend"), homework("sell")];
  for (const [name, { root }] of [
    ["lend", lend],
    ["sell", sell],
  ] as const) {
    await home(page);
    await drop(page, root);
    if (name === "sell") await button(page, "This is another project").click();
    await analyse(page);
    await (await record(page)).getByLabel("What I learnt").fill(`Learnt to ${name}`);
    await link(page, "Defend").click();
    await button(page, "Start the rehearsal").click();
    await answer(page, `Rehearsed to ${name}`);
    await expect(page.locator(".checking")).toBeVisible();
    await link(page, "Study").click();
    await expect(link(page, "Lessons")).toBeVisible();
    await beginLesson(page, name, `Guessed to ${name}`);
  }

  const expectOnly = async (row: number, name: string, other: string): Promise<void> => {
    await enter(page, row, "Learning record");
    await expect((await record(page)).getByLabel("What I learnt")).toHaveValue(`Learnt to ${name}`);
    await enter(page, row, "Defend");
    await expect(button(page, "Start the rehearsal")).toBeVisible();
    await page.locator("main a[href*='#/defend/']").click();
    await expect(page.locator("main")).toContainText(`Rehearsed to ${name}`);
    await expect(page.locator("main")).toContainText(`def ${name}`);
    await enter(page, row, "Study");
    await link(page, "Lessons").click();
    await page.getByRole("link", { name: new RegExp(`^${name}.*Procedure`) }).click();
    await expect(page.locator(".said").first()).toContainText(`Guessed to ${name}`);
    await expect(page.locator(".viewer")).toContainText(`def ${name}`);
    await expect(page.locator("main")).not.toContainText(other);
  };
  await expectOnly(1, "lend", "sell");
  await drop(page, sell.root);
  await expect(notice(page, "page-other-project")).toBeVisible();
  await expect(page.locator(".viewer")).toContainText("def lend");
  await expectOnly(0, "sell", "lend");

  await home(page);
  await button(rows(page).first(), "Delete").click();
  await button(page, "Delete its answers for good").click();
  await expect(rows(page)).toHaveCount(1);
  expect(await stored(page)).not.toMatch(/\bsell\b/);
  await page.reload();
  await expectOnly(0, "lend", "sell");
});

test("one screen asks what may be read and, only after that, whose work it is", async ({
  page,
}) => {
  await drop(page, shop().root);
  const [git, student] = [page.getByLabel("Commits, with"), page.getByLabel("student@example.com")];
  await expect(git).toBeChecked();
  expect(await page.content()).not.toContain("@example.com");
  await button(page, "Continue").click();
  await expect(page.getByRole("heading", { name: "Which work is yours?" })).toBeFocused();
  await expect(student).toBeInViewport();
  await student.check();
  await page.getByRole("checkbox", { name: "README.md" }).uncheck();
  await expect(student).toBeChecked();

  // Other branches may have other authors, and were not agreed to.
  await page.getByLabel("Other branches too").check();
  await expect(student).toBeHidden();
  await link(page, "Defend").click();
  await button(page, "Continue").click();
  await expect(student).toBeChecked();
  await button(page, "Read and find questions").click();
  await say(page);
  await expect(button(page, "Start the rehearsal")).toBeVisible();
  await link(page, "Study").click();
  await link(page, "Map").click();
  await expect(page.locator(".tree").getByText("shop.py", { exact: true })).toBeVisible();
  expect(await stored(page)).not.toContain("Count the stock");
});

test("a renamed folder keeps its lessons, and is asked about once", async ({ page }) => {
  const { root } = library();
  await study(page, root);
  await beginLesson(page, "fee", "It charges for books.");
  renameSync(root, `${root}-final`);
  await page.reload();
  await expect(page.getByText("The code itself is never stored")).toBeVisible();
  await drop(page, `${root}-final`);
  await page.getByRole("button", { name: /^Continue library/ }).click();
  await expect(page.locator(".said").first()).toContainText("It charges for books.");
  await page.reload();
  await expect(page.locator(".said").first()).toContainText("It charges for books.");
  await home(page);
  await drop(page, `${root}-final`);
  await link(page, "Study").click();
  await analyseForStudy(page);
  await expect(page.locator(".project")).toHaveText("library-final");
  await page.goto(page.url().replace(/#.*/, `#/lesson/${OLD_MAP}`));
  await expect(oldLesson(page)).toBeVisible();
});

test("the map follows the folder, by whichever way the student comes back", async ({ page }) => {
  const project = program();
  await map(page, project.root);
  const ways = {
    record: async () => {
      await record(page);
      await link(page, "Study").click();
    },
    list: () => enter(page, 0, "Study"),
    folder: async () => {
      await home(page);
      await drop(page, project.root);
      await link(page, "Study").click();
      await analyseForStudy(page);
    },
  };
  for (const [name, comeBack] of Object.entries(ways)) {
    project.write(`by_${name}.py`, STOCK);
    await comeBack();
    await link(page, "Map").click();
    await expect(page.locator(".tree").getByText(`by_${name}.py`)).toBeVisible();
  }
});

test("the map reads the history only if the project may", async ({ page }) => {
  await drop(page, program().root);
  await page.getByLabel("Commits, with their messages").uncheck();
  await analyse(page);
  await link(page, "Study").click();
  await link(page, "Map").click();
  await box(page, "Stock.take").click();
  await expect(drawer(page)).toContainText("app.py reaches it");
  await expect(drawer(page).getByText("Latest commits")).toBeHidden();
  expect(await stored(page)).toContain("index/project-");
  expect(await stored(page)).not.toContain("Open shop");
});

test("lessons from an older file wait for their folder, can be saved, and then join it", async ({
  page,
}) => {
  await pick(page, "Open a workspace file", FIXTURE);
  await say(page);
  await expect(heading(page)).toHaveText("Which project is this?");
  const saved = JSON.parse((await download(page, "Save a workspace file")).text);
  expect(saved.texts).toMatchObject(JSON.parse(readFileSync(FIXTURE, "utf8")).texts);
  await drop(page, library().root);
  await analyseForStudy(page);
  await link(page, "Lessons").click();
  await expect(oldLesson(page)).toBeVisible();
  expect(Object.keys(await database(page)).join()).not.toContain(OLD_MAP);
  await home(page);
  await expect(rows(page)).toHaveCount(1);
});

test("of two projects of its name, the student says which an older map belongs to", async ({
  page,
}) => {
  await study(page, library().root);
  await home(page);
  await study(page, new Project("other/library").write("a.py", FEES).commit("Another").root);
  await home(page);
  const entry = { name: "library", git: true, ignore: null, repository: "", encoding: null };
  await plant(page, {
    ...JSON.parse(readFileSync(FIXTURE, "utf8")).texts,
    [`map/${OLD_MAP}/`]: JSON.stringify(entry),
  });
  await page.reload();
  await expect(rows(page)).toHaveCount(3);
  await enter(page, 0, "Study");
  await link(page, "Say whose they are").click();
  await expect(page.getByText("under the folder name library")).toBeVisible();
  await page
    .getByRole("button", { name: /^library/ })
    .last()
    .click();
  await link(page, "Lessons").click();
  await expect(oldLesson(page)).toBeVisible();
  await expect(link(page, "Say whose they are")).toBeHidden();
  await enter(page, 0, "Study");
  await link(page, "Lessons").click();
  await expect(page.locator(".topics")).toBeVisible();
  await expect(oldLesson(page)).toBeHidden();
  await page.goto(page.url().replace(/#.*/, `#/lesson/${OLD_MAP}`));
  await expect(oldLesson(page)).toBeVisible();
});

test("a link leads to the same place on another computer, and the demo's old link to its map", async ({
  page,
  site,
}) => {
  const { root } = program();
  await map(page, root);
  await link(page, "Source").click();
  await goTo(page, "take");
  await expect(page.locator(".anchored").first()).toContainText("def take");
  const other = await site.otherComputer();
  await other.goto(page.url());
  await expect(other.getByText("not in this browser")).toBeVisible();
  await drop(other, root);
  await analyseForStudy(other);
  await expect(other.locator(".anchored").first()).toContainText("def take");

  await page.goto(`${site.address}#/map/map-demo`);
  await expect(page.locator(".project")).toContainText("late-fees");
  await expect(page.locator(".box").first()).toBeVisible();
});
