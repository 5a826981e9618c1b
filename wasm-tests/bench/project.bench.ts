// The waits of a student with a real project, which is given by its path.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { ANSWER, button, drop, link, say } from "../student.js";
import { timed } from "./baselines.js";
import { git } from "./inputs.js";
import { cold, longestTask, waited } from "./probe.js";
import { GIVEN, medians, report, reportTask } from "./report.js";

const NEW_COMMITS = 5;

/** The student is whoever made most commits. */
function student(root: string): string {
  return /<(.*)>/.exec(git(root, "shortlog -sne --no-merges HEAD"))?.[1] ?? "";
}

/** A copy that may be changed, and is removed afterwards. */
async function inCopy<T>(root: string, use: (copy: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "learntrace-bench-"));
  cpSync(root, join(folder, "project"), { recursive: true });
  return use(join(folder, "project")).finally(() => rmSync(folder, { recursive: true }));
}

/** Reading the history after Continue, and the analysis, without the student's clicks between them. */
async function analysis(page: Page, root: string): Promise<number> {
  await drop(page, root);
  await expect(button(page, "Continue")).toBeVisible();
  const history = await waited(page, async () => {
    await button(page, "Continue").click();
    await expect(page.getByRole("heading", { name: "Whose code?" })).toBeVisible();
  });
  await page
    .locator("main label", { hasText: student(root) })
    .first()
    .getByRole("checkbox")
    .check();
  const rules = await waited(page, async () => {
    await button(page, "Read and find questions").click();
    await say(page);
    await expect(link(page, "Goal, AI use and reflection")).toBeVisible();
  });
  return history + rules;
}

async function rehearsal(page: Page): Promise<number> {
  await link(page, "Defend").click();
  return waited(page, async () => {
    await button(page, "Start the rehearsal").click();
    await expect(page.getByLabel(ANSWER, { exact: true })).toBeVisible();
  });
}

function map(page: Page): Promise<number> {
  return waited(page, async () => {
    await link(page, "Study").click();
    await link(page, "Map").click();
    await expect(page.locator(".tile, .box").first()).toBeVisible();
  });
}

for (const root of GIVEN.filter((it) => statSync(it).isDirectory())) {
  test(`project: ${basename(root)}`, async () => {
    const then = (next: (page: Page) => Promise<number>) =>
      cold(async (page) => ({
        first: await analysis(page, root),
        next: await next(page),
        longest: await longestTask(page),
      }));
    const it = await medians(async () => {
      const [defended, studied] = [await then(rehearsal), await then(map)];
      const run = (copy: string) =>
        timed(() =>
          execFileSync(
            process.env.LEARNTRACE ?? "learntrace",
            ["run", copy, "--yes", "--author", student(root)],
            { stdio: "ignore" },
          ),
        );
      return {
        ...defended,
        map: studied.next,
        longest: Math.max(defended.longest, studied.longest),
        line: await inCopy(root, run),
        git: await timed(() => execFileSync("git", ["log", "-p"], { cwd: root, stdio: "ignore" })),
      };
    });
    report("page / git log -p", it.first, it.git, "ms", 4);
    report("learntrace run / git log -p", it.line, it.git, "ms", 3);
    report("first rehearsal question / analysis", it.next, it.first, "ms", 0.15);
    report("map / analysis", it.map, it.first, "ms", 0.15);
    reportTask(it.longest);
  });

  test(`project again: ${basename(root)}`, async () => {
    const twice = (copy: string) =>
      cold(async (page) => {
        const head = git(copy, "rev-parse HEAD").trim();
        git(copy, `reset --quiet --hard HEAD~${NEW_COMMITS}`);
        const first = await analysis(page, copy);
        git(copy, `reset --quiet --hard ${head}`);
        // A student comes back on another day, to an engine that has only what was stored.
        await link(page, "LearnTrace").click();
        await page.reload();
        return { first, again: await analysis(page, copy) };
      });
    const it = await medians(() => inCopy(root, twice));
    report("after five commits / first analysis", it.again, it.first, "ms", 0.25);
  });
}
