// Lessons, each kind of exercise, and the next day's review.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { fill, mainForm, openSettings } from "./assisted.js";
import { press } from "./keyboard.js";
import { choose, FEES, kind, lending, library, predict, question, study } from "./learning.js";
import { box, goTo } from "./mapped.js";
import { type Mock, mock } from "./mock.js";
import type { Project } from "./project.js";
import { cached, only } from "./rehearsing.js";
import { DIST, expect, type Site, test } from "./site.js";
import { database, NO_TRACE, stored, stores, unpacked } from "./stores.js";
import { begin, button, download, drop, link, pick, record, say, worker } from "./student.js";

const DAY = 86_400_000;
const stage = (page: Page) => page.locator(".stages [aria-current]");
const outcome = (page: Page) => page.locator(".outcome");

async function connect(page: Page, allowed: string[]): Promise<Mock> {
  const server = await mock(allowed);
  await openSettings(page);
  await fill(mainForm(page), server.address);
  await button(page, "Use this model").click();
  await link(page, "Back to the project").click();
  return server;
}

/** Answers the prediction on screen with what the real program gives, in another spelling. */
async function predictTruly(page: Page, project: Project): Promise<void> {
  await expect(page.getByLabel("Your prediction")).toBeVisible();
  const call = await question(page).locator("code").innerText();
  const python = `from fees import *\ntry: print(float(${call}))\nexcept Exception as e: print("raises", type(e).__name__)`;
  const words: string[] = call.startsWith("longest") ? JSON.parse(call.slice(8, -1)) : [];
  const typed = call.startsWith("longest")
    ? `'${words.reduce((best, it) => (it.length > best.length ? it : best), "")}'`
    : execFileSync("python3", ["-Bc", python], { cwd: project.root, encoding: "utf8" });
  await predict(page, typed);
  await expect(outcome(page)).toHaveText("Right.");
}

/** Leaves a shared computer with no trace, and maps the project at home from the workspace file. */
async function goHome(page: Page, site: Site, project: Project): Promise<Page> {
  const file = await download(page, "Save and leave");
  await expect.poll(() => stores(page)).toEqual(NO_TRACE);
  const home = await site.otherComputer();
  await pick(home, "Open a workspace file", file.path);
  await say(home);
  await link(home, "Study").click();
  await expect(home.getByText("The code itself is never stored")).toBeVisible();
  await drop(home, project.root);
  return home;
}

for (const hasModel of [false, true]) {
  test(`a lesson, each kind of exercise and the next day's review, ${hasModel ? "with" : "without"} a model`, async ({
    page,
    site,
  }) => {
    const project = library();
    await study(page, project.root);
    const server = hasModel ? await connect(page, site.allowed) : undefined;
    const proposing = (...actions: string[]) =>
      actions.map((action) => ({
        text: JSON.stringify({ action, say: `I <b>${action}</b> here.` }),
      }));
    if (server) server.script = proposing("advance", "confirm", "answer", "support", "confirm");
    await expect(page.locator(".standing")).toHaveCount(0);

    await link(page, "Course").click();
    await button(page, "Contents of fees.py").nth(1).click();
    await page
      .locator(".course")
      .getByRole("link", { name: /^fee\b/ })
      .first()
      .click();
    await link(page, "Take a lesson").click();
    await button(page, "Start the lesson").click();
    await expect(page.locator(".viewer .anchored")).toHaveText([/def fee/]);
    await expect(page.locator(".talking")).not.toContainText("It ends with");
    await predict(page, "It works out a <i>fine</i>.", "Check my prediction");
    if (server) {
      await page.getByLabel(/without asking/).check();
      expect(server.seen).toHaveLength(0);
      await button(page, "Send").click();
      await expect(page.locator(".talking")).toContainText("I <b>advance</b> here.");
    }
    await expect(page.locator(".talking")).toContainText("It ends with return total");
    await expect(page.locator(".viewer .anchored")).toHaveText([/if days < 0/]);
    await predict(page, "我不理解", "Check my prediction");
    await expect(page.locator(".hinted")).toHaveCount(1);
    await button(page, "I don't understand").click();
    await expect(stage(page)).toHaveText("Verify");
    await expect(page.locator(".talking")).toContainText("asked for help twice in a row");
    await choose(page, project.root, false);
    await expect(page.locator(".hinted")).toHaveCount(2);
    await choose(page, project.root);
    await expect(stage(page)).toHaveText("Confirmed");
    await page.getByText("Log of this lesson").click();
    await expect(page.locator(".turns tbody tr").nth(1)).toContainText(
      server ? /proposed to confirm.*1120 \/ 30$/ : /More supportThe rules1$/,
    );

    await link(page, "Do exercises").click();
    await kind(page, "Trace the impact");
    await expect(page.locator(".learn")).not.toContainText("canary");
    if (server) {
      server.script = [{ text: JSON.stringify({ say: "Who relies on `fee`?" }) }];
      await button(page, "Have the model reword it").click();
      await button(page, "Send").click();
      await expect(page.getByText("In other words Who relies on fee?")).toBeVisible();
    }
    await choose(page, project.root);
    await expect(outcome(page)).toHaveText("Right.");
    await page.locator(".marks li", { hasText: "it calls fee on" }).getByRole("link").click();
    await expect(page.locator(".viewer .anchored")).toHaveText([/fee\(days\) \+ postage/]);
    await page.goBack();
    await expect(outcome(page)).toHaveText("Right.");

    await kind(page, "Read the code");
    await page.locator(".options input").first().check();
    await link(page, "Source").click();
    await link(page, "Exercises").click();
    await expect(page.locator(".options input").first()).toBeChecked();
    await button(page, "Skip").click();
    await expect(page.locator(".options :checked")).toHaveCount(0);
    await choose(page, project.root, false);
    await expect(page.locator(".marks")).toContainText("Chosen, and wrong");

    await kind(page, "Predict the output");
    await expect(page.locator("iframe")).toHaveCount(0);
    await button(page, "Run it and ask me").click();
    await predictTruly(page, project);
    await page.getByText("Step through the run").click();
    await button(page, "Step on").click();
    await expect(page.locator(".stepper")).toContainText(/Step 2 of .*days/);
    await expect(page.locator(".exhibits .anchored")).toHaveText([/raise|total = 0/]);

    await link(page, "The whole project").click();
    await kind(page, "Locate the change");
    await expect(question(page)).toContainText("Stamps cost more");
    await choose(page, project.root);
    await expect(outcome(page)).toHaveText("Right.");
    await goTo(page, "longest");
    await kind(page, "Predict the output");
    await button(page, "Run it and ask me").click();
    await predictTruly(page, project);

    await link(page, "Review").click();
    await expect(page.getByText("Nothing is due today")).toBeVisible();
    await link(page, "Map").click();
    await goTo(page, "fee");
    await expect(box(page, "fee").getByRole("img")).toHaveAccessibleName(/Your level/);
    await expect(box(page, "bill").getByRole("img")).toHaveCount(0);
    // The record's analysis keeps the excerpts beside its questions. Study keeps no code.
    const texts = Object.entries(await database(page)).filter(
      ([key]) => !key.startsWith("snapshot/"),
    );
    const kept = unpacked(JSON.stringify([texts, (await stores(page)).local]));
    expect(kept).toContain("practise");
    expect(kept).not.toMatch(server ? /best = word/ : /range\(GRACE|best = word/);

    await page.clock.setSystemTime(Date.now() + DAY);
    await page.reload();
    await page.getByRole("link", { name: /^Review.*6 due/ }).click();
    await button(page, "Start the review").click();
    for (let left = 6; left > 0; left--) {
      await expect(page.getByText(`${left} left for today`)).toBeVisible();
      if ((await page.locator(".talking .turn").innerText()).startsWith("Predict")) {
        await button(page, "Run it and ask me").click();
        await predictTruly(page, project);
      } else await choose(page, project.root);
      await expect(page.locator(".feedback")).toContainText(/Right\..*comes back/);
      await button(page, "Next exercise").click();
    }
    await button(page, "Back to the queue").last().click();
    await expect(page.locator(".later li")).toHaveCount(2);
    expect(server?.seen.length).toBe(server && 6);
    server?.close();
  });
}

test("lessons start from the student's topics", async ({ page }) => {
  await study(page, library().root);
  await link(page, "Lessons").click();
  await expect(page.locator(".entrance h2").first()).toHaveText("Start from what you built");
  await page.getByRole("link", { name: /^Cents for a late book/ }).click();
  await expect(page.locator(".entrance h2").first()).toHaveText("A lesson on fee");
  await button(page, "Start the lesson").click();
  await expect(page.locator(".talking h2")).toHaveText("A lesson on Cents for a late book");
});

test("a lesson walks a feature's path, and its steps are put in order by keyboard", async ({
  page,
}) => {
  await study(page, lending().root);
  await goTo(page, "add_loan");
  await link(page, "Take a lesson").click();
  await button(page, "Start the lesson").click();
  const asked = [
    "presses “Borrow”",
    "ties “Borrow”",
    "leaves the client",
    "get past login_required",
    "add_loan takes",
    "ends at loans",
    "db.transaction()",
    "same visitor",
  ];
  for (const words of asked) {
    await expect(question(page)).toContainText(words);
    await predict(page, "A guess.", "Check my prediction");
  }
  await expect(stage(page)).toHaveText("Verify");
  const steps = ["“Borrow”", "borrow starts", "is sent", "checks", "add_loan", "lend starts"];
  const option = (hasText: string): Locator => page.locator(".option", { hasText });
  for (const step of steps) await press(page, option(step).getByRole("checkbox"), "Space");
  await expect(option("is sent")).toContainText("Step 3");
  await button(page, "Check my answer").click();
  await expect(page.getByText("Some steps have no place yet")).toBeVisible();
  await press(page, option("is written to").getByRole("checkbox"), "Space");
  await button(page, "Check my answer").click();
  await expect(stage(page)).toHaveText("Confirmed");
});

test("a lesson and its draft survive a reload, travel in the workspace file and leave no trace", async ({
  page,
  site,
}) => {
  const project = library();
  await study(page, project.root, "Shared computer");
  await link(page, "Lessons").click();
  await page.getByText("Networking").click();
  await expect(page.getByText("No function in this project")).toBeVisible();
  await page.getByText("Error handling").click();
  await page.locator(".topics").getByRole("link", { name: /^fee/ }).click();
  await page.getByLabel("Teaching method").selectOption({ label: "Explanation first" });
  await button(page, "Start the lesson").click();
  await expect(page.locator(".talking")).toContainText("are a promise");
  await button(page, "I know this").click();
  await expect(stage(page)).toHaveText("Procedure");
  await page.getByLabel("Your prediction").fill("Half a thought");

  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByText("so they need the project's folder")).toBeVisible();
  project.write("fees.py", `\n\n${FEES}`);
  await drop(page, project.root);
  await expect(question(page)).toContainText("Line 7 tests");
  await expect(page.getByLabel("Your prediction")).toHaveValue("Half a thought");
  const home = await goHome(page, site, project);
  await link(home, "Lessons").click();
  await home.getByRole("link", { name: /^fee.*Procedure/ }).click();
  await expect(home.getByLabel("Your prediction")).toHaveValue("Half a thought");
  await link(home, "LearnTrace").click();
  await button(home, "Delete").click();
  await button(home, "Delete its answers for good").click();
  await expect.poll(() => stored(home)).not.toMatch(/practise|Half a thought/);
});

test("a prediction that is only typed survives another kind, a reload and the way home", async ({
  page,
  site,
}) => {
  const project = library();
  rmSync(join(project.root, "fees.py"));
  const asked = async (at: Page): Promise<Locator> => {
    await link(at, "Exercises").click();
    await kind(at, "Predict the output");
    await at.getByLabel("Your prediction").or(button(at, "Run it and ask me")).click();
    return at.getByLabel("Your prediction");
  };
  await study(page, project.root, "Shared computer");
  await (await asked(page)).fill("'half a guess'");
  await page.getByLabel("Kind of exercise").selectOption({ label: "Trace the impact" });
  await expect(page.getByLabel("Your prediction")).toBeHidden();
  await expect(await asked(page)).toHaveValue("'half a guess'");

  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  const home = await goHome(page, site, project);
  await expect(await asked(home)).toHaveValue("'half a guess'");
  expect(await stored(home)).toContain("half a guess");
  await button(home, "Check my answer").click();
  await expect(outcome(home)).toBeVisible();
  await expect.poll(() => stored(home)).not.toContain("half a guess");
});

test("a weak point of a rehearsal is reviewed, and no study reaches the record", async ({
  page,
}) => {
  const { root } = cached();
  await begin(page, root, "The last item was refused.");
  const before = await (await record(page)).innerText();
  await link(page, "Defend").click();
  await only(page, "cache.py");
  await button(page, "Start the rehearsal").click();
  await button(page, "I don't know").click();
  await expect(page.locator(".lesson")).toBeVisible();
  await link(page, "Study").click();
  await page.getByRole("link", { name: /^Review.*due/ }).click();
  await button(page, "Start the review").click();
  await expect(page.locator(".exhibits")).toContainText("self.evict()");
  await page.locator(".moves textarea").fill("It evicts first");
  await page.reload();
  await button(page, "Start the review").click();
  await button(page, "Compare").click();
  await expect(page.locator(".moves .said")).toHaveText("You It evicts first");
  await button(page, "Partly met").click();
  await expect(outcome(page)).toContainText("Self-checked");
  await link(page, "Learning record").click();
  await expect(await record(page)).toHaveText(before, { useInnerText: true });
});

test("Python is fetched only for a run, and then works offline", async ({
  context,
  page,
  site,
}) => {
  const fetched: string[] = [];
  context.on("request", (it) => it.url().includes("/python-") && fetched.push(it.url()));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await study(page, library().root);
  await link(page, "Exercises").click();
  await kind(page, "Predict the output");
  for (const isOnline of [true, false]) {
    await expect(button(page, "Run it and ask me")).toBeVisible();
    expect(fetched.length > 0).toBe(!isOnline);
    await button(page, "Run it and ask me").click();
    await expect(question(page)).toContainText("What is the result of fee");
    site.close();
    await page.reload();
    await kind(page, "Predict the output");
  }
});

test("on a slow machine, the exercise on screen is the last one asked for", async ({ page }) => {
  const { root } = library();
  await study(page, root);
  await link(page, "Exercises").click();
  await kind(page, "Predict the output");
  const gate = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (message: unknown) {
      held.push(() => postMessage.call(this, message));
    };
    return { held, open: () => Object.assign(Worker.prototype, { postMessage }) };
  });
  const ask = (label: string) => page.getByLabel("Kind of exercise").selectOption({ label });
  const passOne = async (): Promise<void> => {
    await page.waitForFunction((it) => it.held.length > 0, gate);
    await gate.evaluate((it) => it.held.shift()?.());
    await page.waitForFunction((it) => it.held.length > 0, gate);
  };
  for (const label of ["Every kind", "Read the code", "Trace the impact"]) await ask(label);
  await passOne();
  await ask("Read the code");
  await gate.evaluate((it) => [it.open(), it.held.shift()?.()]);
  await choose(page, root);
  await expect(outcome(page)).toHaveText("Right.");
});

test("an answer to an exercise that the engine has lost is not dropped in silence", async ({
  page,
}) => {
  const { root } = library();
  await study(page, root);
  await link(page, "Exercises").click();
  await kind(page, "Read the code");
  const engine = await worker(page, "engine");
  await Promise.all([engine.waitForEvent("close"), engine.evaluate("close()").catch(() => {})]);
  await expect(async () => {
    await choose(page, root);
    await expect(page.getByText("Nothing was counted.")).toBeVisible({ timeout: 10_000 });
  }).toPass();
  await choose(page, root);
  await expect(outcome(page)).toHaveText("Right.");
  await expect(page.getByText("Nothing was counted.")).toBeHidden();
});

test("a killed engine loses nothing of a lesson", async ({ page }) => {
  await study(page, library().root);
  await link(page, "Lessons").click();
  await button(page, "Start the lesson").click();
  await predict(page, "It charges for books.", "Check my prediction");
  await expect(stage(page)).toHaveText("Procedure");
  const engine = await worker(page, "engine");
  await Promise.all([engine.waitForEvent("close"), engine.evaluate("close()").catch(() => {})]);
  await expect(async () => {
    await button(page, "I don't understand").click();
    await expect(page.locator(".hinted")).toBeVisible({ timeout: 10_000 });
  }).toPass();
  await expect(page.locator(".said").first()).toContainText("It charges for books.");
});

test("the demo has a lesson and a prediction, and stores neither", async ({ page, site }) => {
  await page.goto(`${site.address}#/demo`);
  await link(page, "Study").click();
  await link(page, "Lessons").click();
  await button(page, "Start the lesson").click();
  await predict(page, "canary", "Check my prediction");
  await expect(stage(page)).toHaveText("Procedure");
  await link(page, "Exercises").click();
  await kind(page, "Predict the output");
  await button(page, "Run it and ask me").click();
  await button(page, "Show the answer").click();
  await expect(page.locator(".feedback")).toContainText("comes back for review tomorrow");
  expect(await stored(page)).not.toMatch(/canary|practise/);
});

test("the single file runs JavaScript, and says that it lacks Python", async ({ page, site }) => {
  const [project, address] = [library(), pathToFileURL(join(DIST, "learntrace.html")).href];
  site.allowed.push(address);
  await page.goto(address);
  await study(page, project.root);
  await link(page, "Exercises").click();
  await kind(page, "Predict the output");
  await expect(page.getByText("has no Python in it")).toBeVisible();
  await expect(button(page, "Run it and ask me")).toHaveCount(0);
  await button(page, "Skip").click();
  await button(page, "Run it and ask me").click();
  await predictTruly(page, project);
});
