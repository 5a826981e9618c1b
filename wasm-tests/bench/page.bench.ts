// Each piece of work in the page, beside its baseline from the same run. `cargo xtask bench` runs it.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { basename, join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import {
  ANSWER,
  button,
  download,
  drop,
  link,
  pastTopics,
  pick,
  record,
  say,
  worker,
} from "../student.js";
import { isomorphicGit, nativeGit, parseLines, readLoose, timed } from "./baselines.js";
import { history, journal, largePack, program, session } from "./inputs.js";
import { cold, engineMib, longestTask, millisOf } from "./probe.js";
import { GIVEN, medians, RUNS, report, reportTask } from "./report.js";

async function upkeep(page: Page): Promise<{ mib: number; longest: number }> {
  return { mib: await engineMib(page), longest: await longestTask(page) };
}

/** As far as the authors, which takes the whole history. */
async function index(page: Page, root: string): Promise<number> {
  await drop(page, root);
  await button(page, "Continue").click();
  await expect(button(page, "Read and find questions")).toBeVisible();
  return millisOf(page, "Inspect", "Authorship");
}

async function tickFirstAuthor(page: Page): Promise<void> {
  const authors = page.locator("main label", { hasText: "@" });
  if (await authors.count()) await authors.first().getByRole("checkbox").check();
}

async function questions(page: Page): Promise<void> {
  await tickFirstAuthor(page);
  await button(page, "Read and find questions").click();
  await say(page);
  await expect(link(page, "Goal, AI use and reflection")).toBeVisible();
}

/** The time of the page's requests, without that of the clicks between them. */
async function analysis(page: Page, root: string) {
  await index(page, root);
  await questions(page);
  const [listed, millis] = [
    await millisOf(page, "Discover", "Inspect", "Authorship"),
    await millisOf(page, "Discover", "Inspect", "Authorship", "Analyse", "Load", "Record", "View"),
  ];
  return { listed, millis, ...(await upkeep(page)) };
}

async function events(page: Page, path: string) {
  await drop(page, program(1));
  await pick(page, "Add session files", path);
  await page.getByLabel(`Access to ${basename(path)}`).selectOption({ label: "Metadata only" });
  await button(page, "Continue").click();
  await questions(page);
  return { millis: await millisOf(page, "Analyse"), ...(await upkeep(page)) };
}

async function mapped(page: Page, root: string) {
  await drop(page, root);
  await link(page, "Study").click();
  await button(page, "Continue").click();
  await expect(button(page, "Read and draw the map")).toBeVisible();
  await tickFirstAuthor(page);
  await button(page, "Read and draw the map").click();
  await say(page);
  await expect(page.locator(".tile").first()).toBeVisible();
  return { millis: await millisOf(page, "Scan", "Store"), ...(await upkeep(page)) };
}

function benchHistory(name: string, root: () => string): void {
  test(`history: ${name}`, async () => {
    const it = await medians(async () => ({
      ...(await cold(async (page) => ({
        millis: await index(page, root()),
        ...(await upkeep(page)),
      }))),
      git: await nativeGit(root()),
      isomorphic: await isomorphicGit(root()),
    }));
    report("page / git log --raw", it.millis, it.git, "ms", 2);
    report("page / isomorphic-git", it.millis, it.isomorphic, "ms", 1 / 20);
    reportTask(it.longest);
  });
}

function benchSession(name: string, path: () => string): void {
  test(`session: ${name}`, async () => {
    const it = await medians(async () => ({
      ...(await cold((page) => events(page, path()))),
      parsed: await parseLines(path()),
    }));
    report("page / JSON.parse", it.millis, it.parsed, "ms", 0.5);
    report("memory / limit", it.mib, 128, "MiB", 1);
    reportTask(it.longest);
  });
}

function benchGrowth(
  name: string,
  usual: number,
  run: (page: Page, size: number) => Promise<{ millis: number; mib: number; longest: number }>,
): void {
  test(`growth: ${usual * 10} and ${usual} ${name}`, async () => {
    const it = await medians(async () => {
      const [small, large] = [
        await cold((page) => run(page, usual)),
        await cold((page) => run(page, usual * 10)),
      ];
      return { ...large, usualMillis: small.millis, usualMib: small.mib };
    });
    report("time", it.millis, it.usualMillis, "ms", 12);
    report("memory", it.mib, it.usualMib, "MiB", 10);
    reportTask(it.longest);
  });
}

test.beforeAll(() =>
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${(totalmem() / 2 ** 30).toFixed(0)} GiB; medians of ${RUNS}`,
  ),
);

for (const path of GIVEN)
  (statSync(path).isDirectory() ? benchHistory : benchSession)(basename(path), () => path);

if (GIVEN.length === 0) {
  benchHistory("5,000 packed commits", () => history(5000, "packed"));
  benchSession("256 MiB", () => session(256));

  for (const form of ["loose", "unlogged"] as const)
    test(`objects: 500 ${form} commits`, async () => {
      const root = history(500, form);
      const it = await medians(async () => ({
        ...(await cold(async (page) => ({
          millis: await index(page, root),
          ...(await upkeep(page)),
        }))),
        read: await readLoose(root),
      }));
      report("page / reading the files", it.millis, it.read, "ms", 1.2);
      reportTask(it.longest);
    });

  for (const form of ["loose", "packed"] as const) {
    test(`question: 500 ${form} commits`, async () => {
      const it = await medians(() => cold((page) => analysis(page, history(500, form))));
      report("first question / listing and history", it.millis, it.listed, "ms", 3);
      reportTask(it.longest);
    });
  }

  test("start: from this machine", async () => {
    const it = await medians(() =>
      cold((page) => page.evaluate<{ screen: number; engine: number }>("watched.started")),
    );
    report("first screen / engine started", it.screen, it.engine, "ms");
  });

  test("pack: 1 GiB", async () => {
    const it = await medians(() => cold((page) => analysis(page, largePack())));
    report("memory / limit", it.mib, 384, "MiB", 1);
    reportTask(it.longest);
  });

  benchGrowth("commits", 500, (page, size) => analysis(page, history(size, "packed")));
  benchGrowth("MiB of events", 25, (page, size) => events(page, session(size)));
  benchGrowth("files", 200, (page, size) => mapped(page, program(size)));
  let workspace: string | undefined;
  benchGrowth("journal entries", 500, async (page, size) => {
    workspace ??= await cold(async (page) => {
      await analysis(page, history(20, "packed"));
      await pastTopics(page);
      await page.getByLabel(ANSWER).fill("My answer.");
      await button(page, "Confirm").click();
      await expect(page.getByRole("img", { name: "confirmed" })).toBeVisible();
      await link(page, "Take your work with you").click();
      return (await download(page, "Save a workspace file")).text;
    });
    await pick(page, "Open a workspace file", journal(workspace, size));
    await say(page);
    await expect(link(page, "Goal, AI use and reflection")).toBeVisible();
    const figures = {
      millis: await millisOf(page, "ReadWorkspace", "Load", "Record", "View"),
      ...(await upkeep(page)),
    };
    // Entries that were set aside as damaged would cost next to nothing.
    await expect(await record(page)).toContainText(`in its version ${size - 1}.`);
    return figures;
  });

  test("again: reopening 500 commits", async () => {
    const reopened = async (page: Page) => {
      const { millis } = await analysis(page, history(500, "loose"));
      const again = await timed(() =>
        page.reload().then(() => expect(link(page, "Goal, AI use and reflection")).toBeVisible()),
      );
      return { millis, again };
    };
    const it = await medians(() => cold(reopened));
    report("reload, with no folder / first analysis", it.again, it.millis, "ms");
  });

  test("again: one edit among 2,000 files", async () => {
    const edited = async (page: Page) => {
      const [root, first] = [program(2000), await mapped(page, program(2000))];
      const [engine, file] = [await worker(page, "engine"), join(root, "shop/part0/module0.py")];
      await engine.evaluate(`self.reads = []; { const { arrayBuffer } = Blob.prototype;
        Blob.prototype.arrayBuffer = function () { reads.push(this.name); return arrayBuffer.call(this); }; } null`);
      const [text, stored] = [readFileSync(file, "utf8"), await millisOf(page, "Store")];
      writeFileSync(file, `${text}\ndef added():\n    return 1\n`);
      await page.evaluate("dispatchEvent(new Event('focus'))");
      await expect.poll(() => millisOf(page, "Store")).toBeGreaterThan(stored);
      writeFileSync(file, text);
      const again = (await millisOf(page, "Scan", "Store")) - first.millis;
      return {
        first: first.millis,
        again,
        read: await engine.evaluate<number>("reads.length"),
        longest: await longestTask(page),
      };
    };
    const it = await medians(() => cold(edited));
    report("second map / first", it.again, it.first, "ms");
    report("files read / changed", it.read, 1, "files", 1);
    reportTask(it.longest);
  });
}
