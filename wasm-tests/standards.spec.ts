// Defend and Study keep the record's standards: canaries, storage, offline use and the keyboard.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { ask, fill, lastRound, mainForm, openSettings, pane } from "./assisted.js";
import { press } from "./keyboard.js";
import { choose, kind, library, predict, question } from "./learning.js";
import { box, drawer, goTo } from "./mapped.js";
import { mock } from "./mock.js";
import type { Project } from "./project.js";
import { answer, CACHE, examiner, only, selfCheck } from "./rehearsing.js";
import { DIST, expect, test } from "./site.js";
import { NO_TRACE, stored, stores, unpacked } from "./stores.js";
import {
  ANSWER,
  analyse,
  button,
  type Computer,
  download,
  drop,
  heading,
  link,
  pick,
  say,
} from "./student.js";

const WORDS = "A full cache makes room first.";
const GUESS = "It charges for books.";
// Each canary is numbered, since the library has the plain word in a comment.
const API_KEY = `${"sk"}-canary0123456789AbCdEf0123`;
const ALERTS = `def alert(level, owner="canary1@example.org"):
    """Writes to canary2@example.org when it is bad."""
    if level >= 3 and owner != "canary3@example.org":
        return post("${API_KEY}", owner)
    return None

def post(signature, owner):
    return len(signature) + len(owner)

def watch(level):
    return alert(level, "canary4@example.org")
`;

/** The library, with a cache to be asked about. */
function coursework(): Project {
  return library().write("cache.py", CACHE).commit("Add a cache");
}

async function open(page: Page, root: string, computer?: Computer): Promise<void> {
  await drop(page, root);
  await analyse(page, undefined, computer);
  await link(page, "Defend").click();
}

/** From the first screen of Defend to a report with one weak point. */
async function rehearse(page: Page): Promise<void> {
  await only(page, "cache.py");
  await button(page, "Start the rehearsal").click();
  await answer(page, WORDS);
  await selfCheck(page, "Missing", "Met", "Met");
  await button(page, "End here and see the report").click();
  await button(page, "End it for good").click();
  await expect(page.locator(".weak li")).toHaveCount(1);
}

/** A map, a lesson's first step and an exercise, which comes back tomorrow. */
async function learn(page: Page, root: string): Promise<void> {
  await link(page, "Study").click();
  await link(page, "Map").click();
  await box(page, "main").click();
  await expect(drawer(page)).toContainText("fees.py");
  await goTo(page, "fee");
  await link(page, "Take a lesson").click();
  await button(page, "Start the lesson").click();
  await predict(page, GUESS, "Check my prediction");
  await expect(page.locator(".talking")).toContainText("It ends with return total");
  await link(page, "Exercises").click();
  await kind(page, "Trace the impact");
  await choose(page, root);
  await expect(page.locator(".outcome")).toHaveText("Right.");
}

/** Of the weak point that `rehearse` leaves. */
async function review(page: Page): Promise<void> {
  await page.getByRole("link", { name: /^Review.*1 due/ }).click();
  await button(page, "Start the review").click();
  await expect(page.locator(".exhibits")).toContainText("self.evict()");
  await button(page, "Compare").click();
  await button(page, "Partly met").click();
  await expect(page.locator(".outcome")).toContainText("Self-checked");
  await button(page, "Next exercise").click();
  await button(page, "Back to the queue").last().click();
  await expect(page.getByText("Nothing is due today")).toBeVisible();
}

test("no canary in the code reaches a model, a store, a report or the workspace file", async ({
  page,
  site,
}) => {
  const server = await mock(site.allowed);
  const project = library().write("alerts.py", ALERTS).write(".env", "MODE=canary5\n");
  await open(page, project.commit("Alert canary6@example.org").root);
  await openSettings(page);
  await fill(mainForm(page), server.address);
  await button(page, "Use this model").click();
  await link(page, "Back to the project").click();
  const clean = (what: string, packed: string, ...signs: string[]): void => {
    const text = unpacked(packed);
    for (const sign of signs) expect(text, what).toContain(sign);
    expect(text.match(/.{0,60}canary\d.{0,20}/gi), what).toBeNull();
  };
  const sent = (): string => JSON.stringify(server.seen.splice(0));
  const masked = ["level >= 3", "[secret]", "[email]"];

  server.script = [examiner([])];
  await only(page, "alerts.py");
  await button(page, "Start the rehearsal").click();
  await button(page, "Send").click();
  await answer(page, WORDS);
  await button(page, "Send").click();
  await button(page, "See the report").click();
  clean("the rehearsal's requests", sent(), WORDS, ...masked);
  for (const name of ["Download HTML", "Markdown"])
    clean(name, (await download(page, name)).text, "makes room", "[secret]", "[email]");

  await link(page, "Study").click();
  await link(page, "Map").click();
  await goTo(page, "alert");
  await expect(drawer(page)).toContainText("level >= 3");
  await button(page, "Assistant").click();
  server.script = [{ text: "It raises the alarm." }];
  await expect(await ask(page, "Why?")).toContainText("It raises the alarm.");
  clean("the question about the map", sent(), ...masked);
  const parts = [{ number: 1, name: "Alarm", summary: "Tells the owner." }];
  server.script = [{ text: JSON.stringify({ parts, start: [1] }) }];
  await button(page, "Name and sum up these parts").click();
  await button(pane(page), "Send").click();
  await expect(lastRound(page)).toContainText("What the model would read first");
  clean("the request for names", sent(), "alert");
  await button(pane(page), "Close").click();

  server.script = [{ text: JSON.stringify({ action: "advance", say: "On we go." }) }];
  await link(page, "Take a lesson").click();
  await button(page, "Start the lesson").click();
  await predict(page, GUESS, "Check my prediction");
  await button(page, "Send").click();
  await expect(page.locator(".talking")).toContainText("On we go.");
  clean("the lesson's request", sent(), GUESS, ...masked);

  server.script = [{ text: JSON.stringify({ say: "Who relies on `alert`?" }) }];
  await link(page, "Exercises").click();
  await kind(page, "Read the code");
  await expect(question(page)).toContainText("alert");
  await button(page, "Have the model reword it").click();
  await button(page, "Send").click();
  await expect(page.getByText("In other words Who relies on alert?")).toBeVisible();
  clean("the exercise's request", sent(), "alert");
  await page.locator(".options input").first().check();
  await button(page, "Check my answer").click();
  await expect(page.locator(".feedback")).toContainText("comes back");

  await link(page, "LearnTrace").click();
  const kept = [WORDS, GUESS, ...masked];
  clean("the workspace file", (await download(page, "Save a workspace file")).text, ...kept);
  clean("the stores", await stored(page), ...kept, "Writes to [email]", "Tells the owner.");
  server.close();
});

test("a rehearsal and a review leave a shared computer in the file, and can be forgotten at home", async ({
  page,
  site,
}) => {
  const { root } = coursework();
  await open(page, root, "Shared computer");
  await rehearse(page);
  await learn(page, root);
  await review(page);
  await expect(page.locator(".later li").first()).toBeVisible();
  const ahead = await page.locator(".later li").allTextContents();
  for (const part of [WORDS, GUESS, "index/project-"]) expect(await stored(page)).toContain(part);
  expect({ ...(await stores(page)), session: {} }).toEqual(NO_TRACE);
  const file = await download(page, "Save and leave");
  await expect(heading(page)).toContainText("wiped from this tab");
  await expect.poll(() => stores(page)).toEqual(NO_TRACE);
  expect(await page.content()).not.toMatch(/makes room|for books|evict|fees\.py/);

  const home = await site.otherComputer();
  await pick(home, "Open a workspace file", file.path);
  await say(home);
  await link(home, "Defend").click();
  await link(home, "Report").click();
  await expect(home.locator(".words")).toHaveText([WORDS]);
  await expect(home.locator(".weak li")).toHaveCount(1);
  await link(home, "Study").click();
  await expect(home.getByText("The code itself is never stored")).toBeVisible();
  await drop(home, root);
  await link(home, "Review").click();
  await expect(home.locator(".later li")).toHaveText(ahead);
  await expect(home.getByText("Nothing is due today")).toBeVisible();

  for (const part of [WORDS, GUESS, "index/project-"]) expect(await stored(home)).toContain(part);
  await link(home, "LearnTrace").click();
  await button(home, "Forget everything").click();
  await button(home, "Erase all projects and answers for good").click();
  await expect(heading(home)).toHaveText("Your work has been wiped");
  await expect.poll(() => stores(home)).toEqual(NO_TRACE);
});

for (const place of ["the site after one visit", "the single file"]) {
  test(`in ${place}, a rehearsal, a map, a lesson and a review work offline`, async ({
    context,
    page,
    site,
  }) => {
    const { root } = coursework();
    let { address } = site;
    if (place === "the single file") {
      const file = test.info().outputPath("learntrace.html");
      copyFileSync(join(DIST, "learntrace.html"), file);
      address = pathToFileURL(file).href;
      site.allowed.push(address);
    } else await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await page.goto("about:blank");
    await context.setOffline(true);
    await page.goto(address);
    await open(page, root);
    await rehearse(page);
    expect((await download(page, "Download HTML")).text).toContain(WORDS);
    await learn(page, root);
    await review(page);
  });
}

test("a defence, the canvas, the course, an exercise and a review need only the keyboard", async ({
  page,
}) => {
  const chooser = page.waitForEvent("filechooser");
  await press(page, button(page, "Open a zip"));
  await (await chooser).setFiles(coursework().zip());
  await press(page, button(page, "Continue"));
  await press(page, button(page, "Read and find questions"));
  await press(page, button(page, "Shared computer"));
  await expect(link(page, "Goal, AI use and reflection")).toBeVisible();

  await press(page, link(page, "Defend"));
  await press(page, page.getByLabel("How long"), "Home");
  await press(page, page.getByText("Files: the whole project"));
  await press(page, page.getByRole("checkbox", { name: "cache.py" }), "Space");
  await press(page, button(page, "Start the rehearsal"));
  await press(page, page.getByLabel(ANSWER), "End");
  await page.keyboard.type(WORDS);
  await press(page, button(page, "Submit the answer"));
  await expect(page.locator(".checking")).toBeFocused();
  for (const [at, key] of ["ArrowDown", "Space", "Space"].entries())
    await press(page, page.getByLabel("Met", { exact: true }).nth(at), key);
  await press(page, button(page, "Done checking"));
  await expect(page.locator(".exchange").nth(1)).toBeFocused();
  await press(page, button(page, "End here and see the report"));
  await press(page, button(page, "End it for good"));
  await expect(page.locator(".weak li")).toHaveCount(1);
  await press(page, page.getByRole("checkbox", { name: "Attach this answer" }), "Space");
  const report = page.waitForEvent("download");
  await press(page, button(page, "Download HTML"));
  expect(readFileSync(await (await report).path(), "utf8")).toContain(WORDS);

  await press(page, link(page, "Study"));
  await press(page, link(page, "Map"));
  await press(page, box(page, "main"));
  await press(page, button(page, "Collapse main"));
  await expect(box(page, "letter")).toBeHidden();
  await expect(page.getByRole("button", { name: "Expand main" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(box(page, "letter")).toBeVisible();
  await expect(button(page, "Collapse main")).toBeFocused();
  const measure = async (side: "x" | "y" | "width"): Promise<number> =>
    (await box(page, "main").boundingBox())?.[side] ?? Number.NaN;
  for (const [side, more, less] of [
    ["x", "ArrowLeft", "ArrowRight"],
    ["y", "ArrowUp", "ArrowDown"],
    ["width", "+", "-"],
  ] as const) {
    const before = await measure(side);
    await press(page, page.locator(".canvas .frame"), more);
    await expect.poll(() => measure(side), more).toBeGreaterThan(before);
    const after = await measure(side);
    await page.keyboard.press(less);
    await expect.poll(() => measure(side), less).toBeLessThan(after);
  }

  await press(page, link(page, "Course"));
  await press(page, button(page, "Contents of fees.py").nth(1));
  const course = page.locator(".course");
  await press(page, course.getByRole("link", { name: /^fee\b/ }).last());
  await expect(drawer(page)).toContainText("Cents for a late book.");

  await press(page, link(page, "Exercises"));
  await press(page, page.getByLabel("Kind of exercise"), "T");
  await expect(page.locator(".talking .turn")).toContainText("Trace the impact");
  await press(page, page.locator(".options input").first(), "Space");
  await press(page, button(page, "Check my answer"));
  await expect(page.locator(".feedback")).toBeFocused();
  await expect(page.locator(".feedback")).toContainText("comes back");

  await press(page, page.getByRole("link", { name: /^Review.*1 due/ }));
  await press(page, button(page, "Start the review"));
  await press(page, button(page, "Compare"));
  await expect(page.locator(".learn .shown")).toBeFocused();
  await press(page, button(page, "Partly met"));
  await expect(page.locator(".outcome")).toContainText("Self-checked");
  await press(page, button(page, "Next exercise"));
  await expect(button(page, "Back to the queue")).toHaveCount(2);
  await press(page, button(page, "Back to the queue").last());
  await expect(page.locator(".learn h2")).toBeFocused();
  await expect(page.getByText("Nothing is due today")).toBeVisible();

  await press(page, link(page, "Defend"));
  await press(page, button(page, "Delete"));
  await press(page, button(page, "Delete its answers for good"));
  await expect(page.locator(".attached")).toContainText(WORDS);
  await expect(link(page, "Report")).toHaveCount(0);
});
