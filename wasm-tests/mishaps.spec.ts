// Each mishap gives a clear message, keeps every saved answer, and overwrites nothing.

import { renameSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { shop } from "./project.js";
import { expect, test } from "./site.js";
import { database, plant } from "./stores.js";
import {
  ANSWER,
  analyse,
  begin,
  button,
  download,
  drop,
  heading,
  link,
  notice,
  pick,
  record,
  worker,
} from "./student.js";

const SAVED = "Saved before the mishap";
const READ = "Read and find questions";

// The offline copy would count against the quota.
test.use({ serviceWorkers: "block" });

/** Goes as far as the button that reads the project again. */
async function reopen(page: Page, open: () => Promise<void>): Promise<void> {
  await link(page, "LearnTrace").click();
  await open();
  await button(page, "Continue").click();
  await expect(button(page, READ)).toBeVisible();
}

async function expectSavedAnswer(page: Page): Promise<void> {
  await link(page, "LearnTrace").click();
  await link(page, "shop").click();
  await expect(await record(page)).toContainText(SAVED);
}

/** Every later engine runs `harm` as it announces something that matches `subject`. */
async function sabotage(page: Page, subject: RegExp, harm: string): Promise<void> {
  const script = `{ const post = postMessage;
    postMessage = (message, ...rest) => { post(message, ...rest); const text = JSON.stringify(message); if (/^."Activity/.test(text) && ${subject}.test(text)) { ${harm} } }; }`;
  await page.addInitScript((prefix) => {
    window.Blob = new Proxy(Blob, {
      construct: (Real, [parts, options]) =>
        new Real(options?.type === "text/javascript" ? [prefix, ...parts] : parts, options),
    });
  }, script);
  await page.reload();
}

/** Makes Rust panic, as a fault in a library would. */
const PANIC = "onmessage({ data: [] })";

test("only the tab that opened a project last writes to it, and both are told", async ({
  context,
  page,
}) => {
  await begin(page, shop().root, SAVED);
  await page.getByLabel(ANSWER).pressSequentially("Begun in the first tab");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(heading(page)).toHaveText("This project is open in another tab");
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(notice(second, "page-taken-over")).toBeVisible();
  await expect(second.getByLabel(ANSWER)).toHaveValue("Begun in the first tab");
  await second.getByLabel(ANSWER).fill("Finished in the second");
  await button(second, "Confirm").click();
  await expect(second.getByRole("img", { name: "confirmed" })).toHaveCount(2);

  await button(page, "Work here instead").click();
  await expect(heading(second)).toHaveText("This project is open in another tab");
  await expect(page.getByLabel(ANSWER)).toHaveValue("Finished in the second");

  await link(second, "LearnTrace").click();
  await button(second, "Delete").click();
  await button(second, "Delete its answers for good").click();
  await expect(notice(page, "page-project-absent")).toBeVisible();
});

test("a tab that is closed in mid-answer loses no keystroke", async ({ context, page }) => {
  await begin(page, shop().root, SAVED);
  await record(page);
  await page.getByLabel("What I learnt").pressSequentially("Half a sent");
  const address = page.url();
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await link(next, "Hand in").click();
  expect((await download(next, "Markdown")).text).toMatch(/Saved before the mishap.*Half a sent/s);
});

test("a worker that is killed in mid-analysis", async ({ page }) => {
  const project = shop();
  await begin(page, project.root, SAVED);
  const before = await database(page);
  await reopen(page, () => drop(page, project.root));
  await (await worker(page, "engine")).evaluate(`{ const post = postMessage;
    postMessage = (message, ...rest) => { if (message.Activity?.phase === "Uncommitted") close(); post(message, ...rest); }; }`);
  await button(page, READ).click();
  await expect(notice(page, "page-engine-crashed")).toBeVisible();
  expect(await database(page)).toEqual(before);
  await button(page, READ).click();
  await expect(await record(page)).toContainText(SAVED);
});

test("a panic on one file skips that file", async ({ page }) => {
  await sabotage(page, /README/, PANIC);
  await begin(page, shop().root, SAVED);
  await page.getByRole("link", { name: /What was skipped/ }).click();
  await expect(notice(page, "file-crashed-reader")).toContainText("README.md");
});

test("a panic in the rules is explained, and the second try goes on without them", async ({
  page,
}) => {
  const project = shop();
  await begin(page, project.root, SAVED);
  await sabotage(page, /Questions/, PANIC);
  await reopen(page, () => drop(page, project.root));
  await button(page, READ).click();
  await expect(notice(page, "page-engine-crashed")).toContainText("Try again");
  await button(page, READ).click();
  await page.getByRole("link", { name: /What was skipped/ }).click();
  await expect(notice(page, "questions-crashed")).toBeVisible();
  await expect(await record(page)).toContainText(SAVED);
});

test("a full quota", async ({ context, page, site }) => {
  const [origin, devtools] = [new URL(site.address).origin, await context.newCDPSession(page)];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 << 20 });
  await begin(page, shop().root, SAVED);
  await page.evaluate(async () => {
    const request = indexedDB.open("learntrace");
    await new Promise((done) => request.addEventListener("success", done));
    for (let size = 1 << 20; size >= 1; ) {
      const transaction = request.result.transaction("texts", "readwrite");
      const noise = Uint8Array.from({ length: size }, () => Math.random() * 256);
      transaction.objectStore("texts").add(noise, `filler ${Math.random()}`);
      const isFull = await new Promise((done) =>
        Object.assign(transaction, { onabort: () => done(true), oncomplete: () => done(false) }),
      );
      if (isFull) size = Math.floor(size / 2);
    }
    request.result.close();
  });
  await page.getByLabel(ANSWER).fill("Typed on a full disk");
  await button(page, "Confirm").click();
  await expect(notice(page, "page-storage-unwritten")).toBeVisible();
  await expect(await record(page)).toContainText("Typed on a full disk");
  expect((await download(page, "Save a workspace file")).text).toContain("Typed on a full disk");
  const texts = async (): Promise<string> =>
    Object.values(await database(page))
      .filter((text) => typeof text === "string")
      .join();
  expect(await texts()).not.toContain("Typed on a full disk");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await expect(page.getByRole("article")).toContainText("Typed on a full disk");
  await expect.poll(texts).toContain("Typed on a full disk");
  await expectSavedAnswer(page);
});

test("a folder that is withdrawn or unplugged is not analysed as an empty one", async ({
  page,
}) => {
  const project = shop();
  await begin(page, project.root, SAVED);
  const before = await database(page);
  await reopen(page, () => drop(page, project.root));
  renameSync(project.root, `${project.root}-gone`);
  await button(page, READ).click();
  await expect(notice(page, "project-lost")).toBeVisible();
  renameSync(`${project.root}-gone`, project.root);

  await reopen(page, () => drop(page, project.root));
  // No test can press the browser's own “Remove access”. These are the errors that follow it.
  await (await worker(page, "engine")).evaluate(`{
    const refuse = () => Promise.reject(new DOMException("", "NotAllowedError"));
    Object.assign(FileSystemDirectoryHandle.prototype,
      { getFileHandle: refuse, getDirectoryHandle: refuse, values: () => ({ next: refuse }) }); }`);
  await expect(notice(page, "project-lost")).toBeHidden();
  await button(page, READ).click();
  await expect(notice(page, "project-lost")).toBeVisible();
  expect(await database(page)).toEqual(before);
  await expectSavedAnswer(page);
});

test("a file that changes while the project is being read is named", async ({ page }) => {
  const project = shop();
  await begin(page, project.root, SAVED);
  await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
  await reopen(page, () => pick(page, "Open project folder", project.root));
  project.write("README.md", "# Goal\n\nSomething else.\n");
  await button(page, READ).click();
  await page.getByRole("link", { name: /What was skipped/ }).click();
  await expect(notice(page, "file-unreadable")).toContainText("README.md");

  const [zip, before] = [project.zip(), await database(page)];
  await reopen(page, () => pick(page, "Open a zip", zip));
  writeFileSync(zip, "replaced");
  await button(page, READ).click();
  await expect(notice(page, "project-lost")).toBeVisible();
  expect(await database(page)).toEqual(before);
  await expectSavedAnswer(page);
});

for (const [kind, code] of [
  ["project", "page-project-damaged"],
  ["snapshot", "stored-damaged"],
] as const) {
  test(`a damaged ${kind} is left alone, and opening the folder brings the answers back`, async ({
    page,
  }) => {
    const project = shop();
    await begin(page, project.root, SAVED);
    const key = Object.keys(await database(page)).find((each) => each.startsWith(kind)) ?? "";
    await plant(page, { [key]: '{"format":1,"cut of' });
    const before = await database(page);
    await page.reload();
    await expect(notice(page, code)).toBeVisible();
    expect(await database(page)).toEqual(before);
    await drop(page, project.root);
    await analyse(page, "student@example.com");
    await expect(await record(page)).toContainText(SAVED);
  });
}

test("one damaged answer keeps nobody from the others", async ({ page }) => {
  await begin(page, shop().root, SAVED);
  const key = `${Object.keys(await database(page)).find((each) => each.startsWith("journal"))}0`;
  await plant(page, { [key]: '{"format":1,"cut of' });
  await page.reload();
  await expect(notice(page, "journal-damaged")).toBeVisible();
  await expectSavedAnswer(page);
  expect((await database(page))[key]).toBe('{"format":1,"cut of');
});

for (const kind of ["project", "snapshot", "journal"]) {
  test(`a ${kind} from a newer version is never written over`, async ({ page }) => {
    const project = shop();
    await begin(page, project.root, SAVED);
    const texts = Object.entries(await database(page)).filter(([key]) => key.startsWith(kind));
    await plant(
      page,
      Object.fromEntries(
        texts.map(([key, text]) => [key, text.replace('"format":1', '"format":99')]),
      ),
    );
    const before = await database(page);
    await page.reload();
    const refusal = page.getByRole("alert").filter({ hasText: /newer/ });
    await expect(refusal).toBeVisible();
    await button(page, "Dismiss").click();
    await drop(page, project.root);
    await button(page, "Continue").click();
    await page.getByLabel("student@example.com").check();
    await button(page, READ).click();
    await expect(refusal).toBeVisible();
    expect(await database(page)).toEqual(before);
  });
}

test("a workspace file that is cut off, newer or partly damaged", async ({ page }) => {
  await begin(page, shop().root, SAVED);
  await link(page, "LearnTrace").click();
  const [{ text }, before] = [await download(page, "Save a workspace file"), await database(page)];
  const files = {
    "workspace-invalid": text.slice(0, 500),
    "stored-newer": text.replace('"learntrace_workspace": 1', '"learntrace_workspace": 2'),
    "page-workspace-damaged": text.replace("Test it", "Toast it"),
  };
  for (const [code, content] of Object.entries(files)) {
    writeFileSync(test.info().outputPath(`${code}.json`), content);
    await pick(page, "Open a workspace file", test.info().outputPath(`${code}.json`));
    await expect(notice(page, code)).toBeVisible();
    expect(await database(page)).toEqual(before);
  }
});

test("a folder that Chrome refuses, picked or dropped, opens another way", async ({ page }) => {
  const { root } = shop();
  await page.evaluate(() => {
    const refuse = () => Promise.reject(new DOMException("", "AbortError"));
    Object.assign(window, { showDirectoryPicker: refuse });
    Object.assign(DataTransferItem.prototype, { getAsFileSystemHandle: refuse });
  });
  await expect(button(page, "Pick it another way")).toHaveCount(0);
  await button(page, "Open project folder").click();
  await pick(page, "Pick it another way", root);
  await expect(page.getByRole("checkbox", { name: "README.md" })).toBeChecked();
  await link(page, "LearnTrace").click();
  await expect(button(page, "Try the demo")).toBeVisible();
  await drop(page, root);
  await analyse(page, "student@example.com");
  await expect(page.getByLabel(ANSWER)).toBeVisible();
});
