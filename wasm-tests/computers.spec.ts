// Shared computers, and carrying work from one computer to another.

import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { SHOP, shop } from "./project.js";
import { expect, test } from "./site.js";
import { NO_DATA, NO_TRACE, plant, stored, stores } from "./stores.js";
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
  say,
} from "./student.js";

const FIXTURE = join(import.meta.dirname, "../crates/engine/tests/fixtures/v1/workspace.json");

/** Reloads, and returns whether the page warned first. */
async function warnsOnReload(page: Page): Promise<boolean> {
  let warned = false;
  const accept = (dialog: { accept: () => Promise<void> }): Promise<void> => {
    warned = true;
    return dialog.accept();
  };
  page.on("dialog", accept);
  await page.reload();
  page.off("dialog", accept);
  return warned;
}

async function openWorkspace(page: Page, path: string): Promise<void> {
  await link(page, "LearnTrace").click();
  await pick(page, "Open a workspace file", path);
  await say(page);
}

async function saveWorkspace(page: Page): Promise<string> {
  await link(page, "LearnTrace").click();
  return (await download(page, "Save a workspace file")).path;
}

test("nothing of the student's is stored until they say whose computer it is", async ({ page }) => {
  await page.getByLabel("Theme").selectOption("dark");
  await drop(page, shop().root);
  await button(page, "Continue").click();
  await page.getByLabel("student@example.com").check();
  await button(page, "Read and find questions").click();
  await button(page, "Cancel").click();
  expect(await stores(page)).toMatchObject(NO_DATA);
  expect(await stored(page)).not.toContain("learntrace/");
  await button(page, "Read and find questions").click();
  await button(page, "My computer").click();
  await link(page, "Answer the questions").click();
  await page.getByLabel(ANSWER).fill("Mine");
  expect(await warnsOnReload(page)).toBe(false);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel(ANSWER)).toHaveValue("Mine");
});

test("a shared computer keeps the work in the tab alone, until “Save and leave”", async ({
  page,
  site,
}) => {
  await page.getByLabel("Theme").selectOption("dark");
  await begin(page, shop().root, "Confirmed in the lab", "Shared computer");
  await page.getByLabel(ANSWER).pressSequentially("Half a sent");
  expect(await warnsOnReload(page)).toBe(true);
  await expect(page.getByLabel(ANSWER)).toHaveValue("Half a sent");
  await expect.poll(async () => ({ ...(await stores(page)), session: {} })).toEqual(NO_TRACE);
  expect(await stored(page)).toContain("Confirmed in the lab");

  const file = await download(page, "Save and leave");
  await expect(heading(page)).toContainText("wiped from this tab");
  page.once("dialog", (warning) => warning.dismiss());
  await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(await stores(page)).toEqual(NO_TRACE);
  expect((await download(page, "Download it again")).text).toBe(file.text);
  await button(page, "I have the file").click();
  await page.goBack();
  await expect(page).toHaveURL(/#\/$/);
  await expect(heading(page)).toHaveText("Your work has been wiped");
  expect(await warnsOnReload(page)).toBe(false);

  const home = await site.otherComputer();
  await openWorkspace(home, file.path);
  await expect(home.getByLabel(ANSWER)).toHaveValue("Half a sent");
  await expect(home.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(await record(home)).toContainText("Confirmed in the lab");
});

test("when a shared tab's storage is full, the analysis gives way to the answers", async ({
  page,
}) => {
  const project = shop();
  await begin(page, project.root, "First", "Shared computer");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem("another page", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await page.getByLabel(ANSWER).fill("Second");
  await button(page, "Confirm").click();
  await expect(await record(page)).toContainText("Second");
  expect(await warnsOnReload(page)).toBe(true);
  await expect(notice(page, "page-analysis-missing")).toBeVisible();
  await drop(page, project.root);
  await analyse(page);
  await expect(notice(page, "page-analysis-unstored")).toBeVisible();
  await expect(await record(page)).toContainText(/First.*Second|Second.*First/);
});

test("the choice of computer can be changed, and the tab's work comes along", async ({ page }) => {
  await begin(page, shop().root, "Mine after all", "Shared computer");
  await link(page, "Privacy").click();
  await button(page, "This is my computer after all").click();
  await expect.poll(async () => (await stores(page)).session).toEqual({});
  expect(await warnsOnReload(page)).toBe(false);
  await link(page, "LearnTrace").click();
  await link(page, "shop").click();
  await expect(await record(page)).toContainText("Mine after all");

  await link(page, "Privacy").click();
  await button(page, "This is a shared computer after all").click();
  await page.getByRole("button", { name: "Move every project" }).click();
  await expect.poll(async () => ({ ...(await stores(page)), session: {} })).toEqual(NO_TRACE);
  expect((await download(page, "Save and leave")).text).toContain("Mine after all");
  await expect.poll(() => stores(page)).toEqual(NO_TRACE);
});

test("two tabs of a shared computer are told of each other, also on leaving", async ({
  context,
  page,
  site,
}) => {
  const project = shop();
  await begin(page, project.root, "In the first", "Shared computer");
  const second = await context.newPage();
  await second.goto(site.address);
  await begin(second, project.root, "In the second", "Shared computer");
  for (const tab of [page, second]) await expect(notice(tab, "page-two-copies")).toBeVisible();
  await download(second, "Save and leave");
  await expect(second.getByText("Another LearnTrace tab still holds work")).toBeVisible();
});

test("a classmate's clone does not inherit the answers, and a renamed copy can", async ({
  page,
}) => {
  const project = shop();
  await begin(page, project.root, "Only mine");
  await link(page, "LearnTrace").click();
  await drop(page, project.root);
  await button(page, "Continue").click();
  await page.getByLabel("student@").uncheck();
  await page.getByLabel("teacher@").check();
  await button(page, "Read and find questions").click();
  await button(page, "Start a separate record").click();
  await expect((await record(page)).getByRole("heading", { name: "Key decisions" })).toBeVisible();
  expect(await page.content()).not.toContain("Only mine");

  renameSync(project.root, `${project.root} (1)`);
  await link(page, "LearnTrace").click();
  await drop(page, `${project.root} (1)`);
  await button(page, "Continue").click();
  await page
    .getByRole("button", { name: /^Continue shop/ })
    .last()
    .click();
  await expect(page.getByLabel("student@")).toBeChecked();
  await button(page, "Read and find questions").click();
  await expect(await record(page)).toContainText("Only mine");
  await link(page, "LearnTrace").click();
  await expect(page.locator(".projects > li")).toHaveCount(2);
});

test("a moment and an undecided answer go there and back as they were rewritten", async ({
  page,
  site,
}) => {
  const write = async (computer: Page, words: string): Promise<void> => {
    await computer.getByLabel(ANSWER).fill(words);
    await link(computer, "Add a moment of your own").click();
    await computer.locator("li", { hasText: "Test it" }).getByRole("link").click();
    await computer.getByLabel("A short title").fill(words);
    if (computer === page) await button(computer, "Put it in the record").click();
    await expect(button(computer, "In the record")).toBeVisible();
  };
  await begin(page, shop().root, "Common");
  await write(page, "At home");
  const lab = await site.otherComputer();
  await openWorkspace(lab, await saveWorkspace(page));
  await write(lab, "Rewritten");
  await openWorkspace(page, await saveWorkspace(lab));
  await expect(page.getByLabel(ANSWER)).toHaveValue("Rewritten");
  await link(page, "Add a moment of your own").click();
  await link(page, "Rewritten").click();
  await button(page, "Remove").click();
  await expect(link(page, "Rewritten")).toBeHidden();
  await expect(page.getByLabel("A short title")).toHaveValue("Rewritten");
  await link(page, "Hand in").click();
  await expect(page.getByText("one question without confirming it")).toBeVisible();
  await expect(link(page, "Compare them")).toBeHidden();
  expect((await download(page, "Markdown")).text).not.toContain("Rewritten");
});

test("“Forget everything” leaves no trace in any tab, and spares the rest of the site", async ({
  context,
  page,
  site,
}) => {
  await page.evaluate(() => localStorage.setItem("platform", "theirs"));
  await begin(page, shop().root, "Private");
  await page.getByLabel(ANSWER).fill("A private draft");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = await context.newPage();
  await other.goto(site.address);
  await button(other, "Forget everything").dblclick();
  expect(await stored(other)).toContain("A private draft");
  await button(other, "Erase all projects and answers for good").click();
  for (const tab of [other, page]) {
    await expect(heading(tab)).toHaveText("Your work has been wiped");
    expect(await stores(tab)).toEqual({ ...NO_TRACE, local: { platform: "theirs" } });
    expect(await tab.content()).not.toMatch(/rivate|shop/);
  }
});

test("two copies merge, and words that differ are both kept for the student to choose", async ({
  page,
  site,
}) => {
  await begin(page, shop().root, "Common");
  const lab = await site.otherComputer();
  await openWorkspace(lab, await saveWorkspace(page));
  await link(page, "shop").click();
  for (const [computer, place, field] of [
    [page, "home", "What I set out to do"],
    [lab, "the lab", "What I would do next"],
  ] as const) {
    await record(computer);
    await computer.getByLabel(field).fill(`Only at ${place}`);
    await computer.getByLabel("What I learnt").fill(`Learnt at ${place}`);
  }
  const fromLab = await saveWorkspace(lab);
  await openWorkspace(page, fromLab);
  await record(page);
  await page.getByLabel("What I learnt").press("End");
  await page.keyboard.type(".");
  await link(page, "Compare them").click();
  await expect(page.locator(".versions blockquote")).toHaveCount(2);
  await button(page, "Keep both").click();
  await expect(page.getByText("The copies now agree")).toBeVisible();
  await openWorkspace(page, fromLab);
  await link(page, "Hand in").click();
  await expect(link(page, "Compare them")).toBeHidden();
  const { text } = await download(page, "Markdown");
  for (const words of [
    "Common",
    "Only at home",
    "Only at the lab",
    "Learnt at home",
    "Learnt at the lab",
  ]) {
    expect(text).toContain(words);
  }
});

test("the home screen opens an earlier record as it was", async ({ page }) => {
  const project = shop();
  await begin(page, project.root, "Week one");
  project
    .write("shop.py", SHOP.replace("count < stock", "count <= stock and count > 0"))
    .commit("In week two");
  await link(page, "LearnTrace").click();
  await drop(page, project.root);
  await analyse(page);
  await record(page);
  await page.getByLabel("What I learnt").fill("Learnt in week two");
  await link(page, "LearnTrace").click();
  await page.getByText("Earlier records (1)").click();
  await page.getByRole("link", { name: /^analysed/ }).click();
  const { text } = await download(page, "Markdown");
  expect(text).toContain("Week one");
  expect(text).not.toContain("week two");
  await expect(page.getByRole("textbox").or(page.getByRole("checkbox"))).toHaveCount(0);
  await link(page, "Go to the latest").click();
  await expect(await record(page)).toContainText("Learnt in week two");
});

test("work that is saved into the project is kept up to date, and found again under another name", async ({
  page,
  site,
}) => {
  // A headless browser never grants writing to a real folder, so its private one stands in.
  const project = shop();
  const real = (path: string): string => join(project.root, path);
  await page.evaluate(() => {
    const keep = async (event: DragEvent): Promise<void> => {
      event.stopImmediatePropagation();
      event.preventDefault();
      const copy = async (
        from: FileSystemDirectoryHandle,
        parent: FileSystemDirectoryHandle,
      ): Promise<FileSystemDirectoryHandle> => {
        const to = await parent.getDirectoryHandle(from.name, { create: true });
        for await (const child of from.values()) {
          if (child.kind === "directory") await copy(child, to);
          else
            await (await child.getFile())
              .stream()
              .pipeTo(
                await (await to.getFileHandle(child.name, { create: true })).createWritable(),
              );
        }
        return to;
      };
      const item = event.dataTransfer?.items[0] as unknown as {
        getAsFileSystemHandle: () => Promise<FileSystemDirectoryHandle>;
      };
      const folder = copy(
        await item.getAsFileSystemHandle(),
        await navigator.storage.getDirectory(),
      );
      Object.assign(window, { showDirectoryPicker: () => folder, isCopying: true });
    };
    addEventListener("drop", keep, { capture: true, once: true });
  });
  const saved = (name: string): Promise<string> =>
    page.evaluate(async (wanted) => {
      const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("shop");
      const file = await (await folder.getDirectoryHandle(".learntrace")).getFileHandle(wanted);
      return (await file.getFile()).text().catch(() => "");
    }, name);
  await drop(page, project.root);
  await page.waitForFunction(() => "isCopying" in window);
  await button(page, "Open project folder").click();
  await analyse(page, "student@example.com", "Shared computer");
  await link(page, "Hand in").click();
  await button(page, "Save into the project folder").click();
  await expect(page.getByText("Saved in the project's .learntrace folder")).toBeVisible();
  await record(page);
  await page.getByLabel("What I learnt").fill("Typed after saving");
  await expect.poll(() => saved("workspace.json")).toContain("Typed after saving");
  for (const name of [".gitignore", "workspace.json"])
    project.write(`.learntrace/${name}`, await saved(name));
  expect(project.git(["status", "--porcelain"])).toBe("");

  await page.evaluate(() => {
    const { createWritable } = FileSystemFileHandle.prototype;
    Object.assign(window, { isRefused: true });
    FileSystemFileHandle.prototype.createWritable = function () {
      const refusal = new DOMException("", "NotAllowedError");
      return "isRefused" in window ? Promise.reject(refusal) : createWritable.call(this);
    };
  });
  await page.getByLabel("What I learnt").fill("Typed after the permission went");
  await expect(notice(page, "page-folder-unwritten")).toBeVisible();
  expect(await saved("workspace.json")).toBe(
    readFileSync(real(".learntrace/workspace.json"), "utf8"),
  );
  expect((await download(page, "Save a workspace file")).text).toContain(
    "after the permission went",
  );

  await page.evaluate(() => Reflect.deleteProperty(window, "isRefused"));
  await link(page, "Hand in").click();
  await page.getByLabel("Course", { exact: true }).fill("CS101");
  await button(page, "Save into the project folder").click();
  await expect(page.getByText("Saved in the project's .learntrace folder")).toBeVisible();
  await warnsOnReload(page);
  await expect(notice(page, "page-folder-stopped")).toBeVisible();

  renameSync(project.root, `${project.root}-copy`);
  const home = await site.otherComputer();
  await drop(home, `${project.root}-copy`);
  await button(home, "Open the saved work").click();
  await button(home, "My computer").click();
  await expect(link(home, "Go to the questions")).toBeVisible();
  for (let visit = 0; visit < 2; visit++) {
    await analyse(home);
    await expect(await record(home)).toContainText("Typed after saving");
    await link(home, "LearnTrace").click();
    await expect(home.locator(".projects > li")).toHaveCount(1);
    await drop(home, `${project.root}-copy`);
  }
});

test("what version 1 stored opens whole, from a file as Windows saves it and from the browser", async ({
  page,
  site,
}) => {
  const text = readFileSync(FIXTURE, "utf8");
  const resaved = test.info().outputPath("resaved.JSON");
  writeFileSync(resaved, `\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await drop(page, resaved);
  await button(page, "My computer").click();

  const other = await site.otherComputer();
  const texts = Object.entries(JSON.parse(text).texts as Record<string, string>);
  const isQuick = ([key]: [string, string]): boolean => /^(draft|setting)\//.test(key);
  await plant(other, Object.fromEntries(texts.filter((each) => !isQuick(each))));
  await other.evaluate((quick) => {
    for (const [key, value] of [...quick, ["computer", "own"]])
      localStorage.setItem(`learntrace/${key}`, value ?? "");
  }, texts.filter(isQuick));
  await other.reload();
  await other.locator(".projects > li > a:first-child").click();
  await link(other, "Questions").click();

  for (const computer of [page, other]) {
    await expect(computer.getByLabel(ANSWER)).toHaveValue("Not decided yet");
    await expect(computer.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(await record(computer)).toContainText(
      /Day 3 was being charged.*both sides of a boundary/,
    );
    await link(computer, "LearnTrace").click();
    await computer.getByText("Earlier records (1)").click();
    await computer.getByRole("link", { name: /^analysed/ }).click();
    await expect(computer.getByRole("article").first()).toContainText("Day 3 was being charged.");
  }
});
