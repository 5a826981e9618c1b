// Coming back to a project: nothing that was chosen or written has to be chosen or written again.

import { chromium, type Page } from "@playwright/test";
import { learntrace, Project, SHOP, session, shop } from "./project.js";
import { answer, cached, only } from "./rehearsing.js";
import { expect, test } from "./site.js";
import { stored, stores } from "./stores.js";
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
} from "./student.js";
import { setAssignment } from "./teacher.js";

async function reopen(page: Page, root: string): Promise<void> {
  await link(page, "LearnTrace").click();
  await page.reload();
  await drop(page, root);
}

async function handIn(page: Page): Promise<string> {
  await link(page, "Hand in").click();
  return (await download(page, "Markdown")).text;
}

/** Puts a teammate's commit under the student's, which all get new hashes. */
function rebase(project: Project): void {
  project.git([
    "switch",
    "-c",
    "theirs",
    project.git(["rev-list", "--max-parents=0", "HEAD"]).trim(),
  ]);
  project.write("notes.py", "NOTES = 1\n").commit("Add notes", "Mate");
  project.git(["switch", "main"]);
  project.git(["rebase", "theirs"]);
}

test("after a rebase, with no choice made again, the hand-in has every answer and the declaration", async ({
  page,
}) => {
  const project = shop();
  project.write(
    "diary.md",
    "# Goal\n\nA canary that only its writer is meant to read, and no teacher.\n",
  );
  project.commit("Keep a diary");
  await drop(page, project.root);
  await page.getByRole("checkbox", { name: "diary.md" }).uncheck();
  await pick(page, "Add session files", session());
  await page.getByLabel("Access to session.jsonl").selectOption({ label: "Metadata only" });
  await analyse(page, "student@example.com");
  const questions = await page.getByRole("img", { name: "not answered" }).count();
  expect(questions).toBeGreaterThan(1);
  for (let number = 1; number <= questions; number++) {
    await expect(page.getByText(`Question ${number} of`)).toBeVisible();
    await page.getByLabel(ANSWER).fill(`My answer ${number}.`);
    await button(page, "Confirm").click();
  }
  await page.getByLabel("What did you use AI for").fill("To read the failure.");
  const old = project.git(["rev-parse", "HEAD~"]).trim();
  expect(await handIn(page)).toContain(old);

  rebase(project);
  project.write("plan.md", "# Plan\n");
  await reopen(page, project.root);
  await expect(page.locator(".recalled")).toContainText("New since then: plan.md.");
  await expect(page.getByRole("checkbox", { name: "diary.md" })).not.toBeChecked();
  await expect(page.getByLabel("Access to session.jsonl").locator(":checked")).toHaveText(
    "Metadata only",
  );
  await analyse(page);
  const text = await handIn(page);
  for (let number = 1; number <= questions; number++)
    expect(text).toContain(`My answer ${number}.`);
  expect(text).toContain("Claude Code was used in one recorded session");
  expect(text).toContain("To read the failure.");
  expect(text).toContain(project.git(["rev-parse", "HEAD~"]).trim());
  expect(text).not.toMatch(new RegExp(`canary|earlier state|${old}`));
  const checked = learntrace("verify", (await download(page, "Download HTML")).path, project.root);
  expect(checked).toContain("matching");
});

test("words whose commit is gone say so, and can be reattached or removed", async ({ page }) => {
  const project = shop();
  await begin(page, project.root, "On the fix");
  await link(page, "Add a moment of your own").click();
  await page.locator("li", { hasText: "update <b>" }).getByRole("link").click();
  await page.getByLabel("A short title").fill("My moment");
  await button(page, "Put it in the record").click();
  await expect(button(page, "In the record")).toBeVisible();
  await page.getByLabel("What happened").pressSequentially("Edited later");
  await page.reload();
  await expect(page.getByLabel("What happened")).toHaveValue("Edited later");

  project.git(["reset", "--hard", "HEAD~"]);
  await reopen(page, project.root);
  await analyse(page);
  await expect(notice(page, "answers-on-earlier-evidence")).toContainText("2 of your answers");
  expect(await handIn(page)).toMatch(/> On the fix.*earlier state.*> Edited later.*earlier state/s);

  await link(page, "Questions").click();
  await link(page, "Add a moment of your own").click();
  await link(page, "My moment").click();
  await page.getByText("Attach it to other evidence").click();
  await page.getByRole("button", { name: /Test it/ }).click();
  await link(page, "Hand in").click();
  await expect(notice(page, "answers-on-earlier-evidence")).toContainText("One of your answers");
  await link(page, "Questions").click();
  await page.getByRole("link", { name: /evidence gone/ }).click();
  await page.getByText("Attach it to other evidence").click();
  await page.getByRole("button", { name: /Test it/ }).click();
  await expect(page.getByRole("link", { name: /evidence gone/ })).toBeHidden();
  await button(page, "Remove this answer").click();
  await button(page, "Erase these words for good").click();
  const text = await handIn(page);
  expect(text).toContain("Edited later");
  expect(text).not.toMatch(/On the fix|earlier state/);
});

test("an answer to a reworded course question stays until it is moved", async ({ page }) => {
  const brief = (question: string): string => {
    const folder = new Project("briefs");
    folder.write("brief.json", JSON.stringify({ learntrace_brief: 1, questions: [question] }));
    return `${folder.root}/brief.json`;
  };
  await begin(page, shop().root, "First");
  await link(page, "Hand in").click();
  await pick(page, "Load a course brief", brief("What was hard?"));
  await (await record(page)).getByLabel("What was hard?").fill("The edge.");
  await link(page, "Hand in").click();
  await pick(page, "Load a course brief", brief("What was hardest?"));
  await expect(page.getByText("no longer asks in those words")).toBeVisible();
  expect(await handIn(page)).toMatch(/What was hard\?.*The edge\./s);
  await link(page, "Questions").click();
  await link(page, "Goal, AI use and reflection").click();
  await button(page, "Move it to “What was hardest?”").click();
  await expect(page.getByRole("textbox", { name: "What was hardest?" })).toHaveValue("The edge.");
  await expect(page.getByRole("textbox", { name: "What was hard?" })).toBeHidden();
});

test("another project of the same name inherits no starter", async ({ page }) => {
  const first = shop();
  await drop(page, first.root);
  await button(page, "Continue").click();
  await page.getByLabel("student@example.com").check();
  await page.getByLabel("The last commit of the starter code").selectOption({ index: 1 });
  await button(page, "Read and find questions").click();
  await button(page, "My computer").click();
  expect(await handIn(page)).toContain("is starter code");

  const second = new Project("elsewhere/shop").write("shop.py", SHOP).write("README.md", "Mine");
  second.commit("Begin").write("shop.py", SHOP.replace("<", "<=")).commit("Fix");
  await reopen(page, second.root);
  await button(page, "Continue").click();
  await button(page, "Start a separate record").click();
  await expect(page.getByLabel("The last commit of the starter code")).toHaveValue("");
});

test("the encoding is asked for before the questions, and only once", async ({ page }) => {
  const gbk = (code: string): Buffer => Buffer.from(`# \xbf\xe2\xb4\xe6\n${code}`, "latin1");
  const project = new Project().write("shop.py", gbk(SHOP)).commit("Start");
  project.write("shop.py", gbk(SHOP.replace("<", "<="))).commit("Fix");
  await drop(page, project.root);
  await button(page, "Continue").click();
  await expect(button(page, "Read and find questions")).toBeDisabled();
  await page.getByRole("radio", { name: /GBK.*库存/ }).check();
  await button(page, "Read and find questions").click();
  await button(page, "My computer").click();
  await link(page, "Answer the questions").click();
  await expect(heading(page)).toContainText("take");
  await reopen(page, project.root);
  await analyse(page);
  await expect(heading(page)).toContainText("take");
});

test("an empty result names its cause where the questions would be", async ({ page }) => {
  const project = shop();
  project.git(["switch", "-c", "fresh", "HEAD~2"]);
  project.write("README.md", "Later").commit("Reword");
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await expect(notice(page, "empty-other-branch")).toContainText("main");
  await link(page, "Change what is read").click();
  await page.getByLabel("Other branches too").check();
  await analyse(page);
  await expect(page.getByLabel(ANSWER)).toBeVisible();
});

test("a wrong mask is undone from the hand-in, and can be put back", async ({ page }) => {
  const project = shop();
  const line = "count <= stock and count > 0:  # password='Lexer42Kind'";
  project.write("shop.py", SHOP.replace("count < stock:", line)).commit("Guard");
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await page.getByRole("link", { name: /Covering another case/ }).click();
  await button(page, "Confirm").click();
  expect(await handIn(page)).toContain("password='[secret]'");
  expect(await stored(page)).not.toContain("Lexer42Kind");
  await page.getByText("Masked in the project's files").click();
  await button(page.locator("li", { hasText: "Lexer42Kind" }), "Show it").click();
  await expect(page.locator(".preview")).toContainText("password='Lexer42Kind'");
  await button(page, "Mask it again").click();
  await expect(page.locator(".preview")).toContainText("password='[secret]'");
});

test("what was typed outlasts a browser that is killed", async ({ launchOptions, site }) => {
  const profile = test.info().outputPath("profile");
  const start = async (): Promise<Page> => {
    const browser = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      locale: "en",
    });
    const page = await browser.newPage();
    await page.goto(site.address);
    return page;
  };
  const before = await start();
  await begin(before, shop().root, "Confirmed");
  await before.getByLabel(ANSWER).pressSequentially("Typed just before the end");
  await expect
    .poll(async () => (await stores(before)).databases.learntrace?.mirror)
    .toContain("before the end");
  const devtools = await before.context().browser()?.newBrowserCDPSession();
  const processes = (await devtools?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  expect(processes).not.toEqual([]);
  const closed = before.context().waitForEvent("close");
  for (const { id } of processes) process.kill(id, "SIGKILL");
  await closed;

  const after = await start();
  await link(after, "shop").click();
  await link(after, "Answer the questions").click();
  await expect(after.getByLabel(ANSWER)).toHaveValue("Typed just before the end");
  await after.context().close();
});

test("self-check ticks and the brief form survive a reload and Back", async ({ page }) => {
  await setAssignment(page);
  await page.getByLabel("The course's rule on AI use").fill("Say what you used.");
  await page.getByLabel("Reflection").check();
  await page.goBack();
  await page.goForward();
  await page.reload();
  await expect(page.getByLabel("The course's rule on AI use")).toHaveValue("Say what you used.");
  await expect(page.getByLabel("Reflection")).toBeChecked();

  await link(page, "LearnTrace").click();
  const project = cached();
  await begin(page, project.root, "First");
  await link(page, "Defend").click();
  await only(page, "cache.py");
  await page.getByRole("button", { name: /^Start/ }).click();
  await answer(page, "It evicts one item before it stores another.");
  const tick = page.locator(".checking fieldset").first().getByLabel("Met", { exact: true });
  await tick.check();
  await page.reload();
  await expect(page.locator(".checking").or(button(page, "Open project folder"))).toBeVisible();
  if (await button(page, "Open project folder").isVisible()) await drop(page, project.root);
  await expect(tick).toBeChecked();
});

test("a guest's workspace is asked about, and a saved file holds only the project at hand", async ({
  page,
  site,
}) => {
  const guest = await site.otherComputer();
  const theirs = new Project("garden").write("bed.py", SHOP).commit("Start", "Teacher");
  theirs.write("bed.py", SHOP.replace("<", "<=")).commit("Fix");
  await begin(guest, theirs.root, "The guest's words");
  await link(guest, "Hand in").click();
  const file = await download(guest, "Save a workspace file");

  await begin(page, shop().root, "The owner's words");
  const open = async (computer: string): Promise<void> => {
    await link(page, "LearnTrace").click();
    await pick(page, "Open a workspace file", file.path);
    await button(page, computer).click();
    await expect(await record(page)).toContainText("The guest's words");
  };
  await open("Shared computer");
  expect((await download(page, "Save and leave")).text).not.toContain("owner's");
  await button(page, "I have the file").click();
  await button(page, "Start again").click();
  expect(await stored(page)).not.toContain("guest's");
  await expect(link(page, "shop")).toBeVisible();

  await open("My computer");
  await link(page, "Hand in").click();
  expect((await download(page, "Save a workspace file")).text).not.toContain("owner's");
  expect((await download(page, "Save all projects instead")).text).toContain("owner's");
});

test("a full shared tab keeps the newest analysis, and says that its file lacks an older one", async ({
  page,
  site,
}) => {
  const project = shop();
  await begin(page, project.root, "Week one", "Shared computer");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem("another page", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
    // Room for a few more commits and answers, and none for a second analysis.
    sessionStorage.setItem("another page", filler.slice(4000));
  });
  for (const week of ["two", "three", "four"]) {
    project.write("README.md", week).commit(`Week ${week}`);
    await link(page, "LearnTrace").click();
    await drop(page, project.root);
    await analyse(page);
  }
  page.on("dialog", (warning) => warning.accept());
  await page.reload();
  await expect(await record(page)).toContainText("covers 5 commits");
  const file = await download(page, "Save and leave");
  await expect(heading(page)).toContainText("not complete");
  const home = await site.otherComputer();
  await pick(home, "Open a workspace file", file.path);
  await button(home, "My computer").click();
  await expect(await record(home)).toContainText(/covers 5 commits.*Week one/);
});

for (const isPromised of [true, false]) {
  test(`work is ${isPromised ? "" : "not "}said to be kept, as the browser answers`, async ({
    page,
  }) => {
    await page.evaluate((answered) => {
      StorageManager.prototype.persist = async () => answered;
    }, isPromised);
    await begin(page, shop().root, "First");
    await link(page, "Take your work with you").click();
    await expect(page.getByText("Your work is kept in this browser")).toBeVisible({
      visible: isPromised,
    });
    await expect(page.getByText("has not promised")).toBeVisible({ visible: !isPromised });
    await expect(button(page, "Save a workspace file")).toBeVisible();
  });
}
