// Reaching a model: the three protocols, every way of failing, the budget and the key.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import {
  ask,
  assign,
  connect,
  fill,
  idle,
  KEY,
  lastRound,
  mainForm,
  openSettings,
  pane,
  save,
  type,
} from "./assisted.js";
import { type Answer, mock, PROTOCOLS, type Protocol } from "./mock.js";
import { shop } from "./project.js";
import { DIST, expect, test } from "./site.js";
import { NO_TRACE, stored, stores } from "./stores.js";
import { begin, button, download, link, notice, pick } from "./student.js";

async function openDemo(page: Page, address: string): Promise<void> {
  await page.goto(`${address}#/demo`);
  await expect(link(page, "Record")).toBeVisible();
}

async function tested(page: Page, code: string): Promise<void> {
  await button(mainForm(page), "Test the connection").click();
  await expect(notice(page, code)).toBeVisible();
}

for (const protocol of Object.keys(PROTOCOLS) as Protocol[]) {
  test(`${protocol}: a split stream, a tool loop and each kind of failure`, async ({
    page,
    site,
  }) => {
    const server = await mock(site.allowed);
    await openDemo(page, site.address);
    await connect(page, server.address, protocol);
    await expect(link(page, "Model: this computer")).toBeVisible();
    server.script = [
      { calls: [["list_facts", { kind: "commits" }]] },
      { text: "边界变了 <b>x</b>" },
    ];
    await type(page, "What changed? Mail me@example.org");
    await expect(pane(page).locator(".sent").first()).toContainText("What changed? Mail [email]");
    expect(server.seen).toEqual([]);
    await button(page, "Send").click();
    await expect(lastRound(page)).toContainText(/Listed facts.*边界变了 <b>x<\/b>/);
    const key = protocol === "Anthropic Messages" ? KEY : `Bearer ${KEY}`;
    expect(server.seen).toMatchObject([0, 1].map(() => ({ path: PROTOCOLS[protocol], key })));
    expect(server.seen[1]?.body).toContain("Listed facts. Page 1 of 1.");

    const cases: [Answer[], string, number][] = [
      [[{ status: 401 }], "did not accept the key", 1],
      [[{ status: 429 }, { text: "At last" }], "At last", 2],
      [
        [
          { text: "Half", fault: "error" },
          { text: "Half", fault: "cut" },
        ],
        "broke off before its end",
        3,
      ],
      [[{ text: "Half", fault: "malformed" }], "not in the chosen protocol's form", 1],
      [[{ text: "Unmetered", isUnmetered: true }], "Unmetered", 1],
    ];
    for (const [script, outcome, requests] of cases) {
      Object.assign(server, { script, seen: [] });
      const round = await ask(page, "Why is the fee late?");
      await expect(round).toContainText(outcome);
      await expect(round).not.toContainText("Half");
      await expect(round.getByText("Without the model, by rule")).toHaveCount(
        /^[a-z]/.test(outcome) ? 1 : 0,
      );
      expect(server.seen).toHaveLength(requests);
    }
    server.script = [{ text: "Why so?", isUnmetered: true }];
    await assign(page, "Ask me a follow-up");
    await openSettings(page);
    const cells = (task: string): Promise<string[]> =>
      page.getByRole("row", { name: task }).getByRole("cell").allTextContents();
    await expect
      .poll(async () => (await cells("Follow-up")).slice(2))
      .toEqual(["1", "", "", "", "1"]);
    expect(await cells("Conversation")).toEqual([
      expect.anything(),
      "Conversation",
      "10",
      expect.anything(),
      "90",
      "",
      "5",
    ]);
    await expect(page.locator(".ledger .stretch > details")).toHaveCount(12);
    server.close();
  });
}

test("the connection test tells a wrong key from CORS and from a dead server", async ({
  page,
  site,
}) => {
  const server = await mock(site.allowed);
  await openSettings(page);
  await mainForm(page).getByLabel("API key").fill(KEY);
  await mainForm(page).getByLabel("Service").selectOption({ label: "Anthropic" });
  await expect(mainForm(page)).toContainText("Remote: api.anthropic.com");
  await expect(mainForm(page).getByLabel("API key")).toHaveValue("");
  await fill(mainForm(page), `${server.address}?key=${KEY}`, "OpenAI Chat Completions");
  await tested(page, "setting-address");
  await fill(mainForm(page), server.address);
  server.allowsPages = false;
  await tested(page, "model-cors");
  Object.assign(server, { allowsPages: true, script: [{ status: 401 }] });
  await tested(page, "model-key-refused");
  for (const [answer, verdict] of [
    [{ calls: [["ready", {}]] }, "the model calls tools"],
    [{ text: "OK" }, "called no tool"],
  ] as [Answer, string][]) {
    server.script = [answer];
    await button(mainForm(page), "Test the connection").click();
    await expect(mainForm(page)).toContainText(verdict);
  }
  await expect(mainForm(page).getByLabel("can call tools")).not.toBeChecked();
  server.close();
  await tested(page, "model-unreachable");
});

test("on an https site, it tells mixed content from a denied permission", async ({
  context,
  page,
  site,
}) => {
  const [server, origin] = [await mock(site.allowed), "https://course.test"];
  const plain = `http://model.test:${server.port}/`;
  site.allowed.push(origin, plain);
  await context.route(`${origin}/**`, (route) => {
    const body = readFileSync(join(DIST, basename(new URL(route.request().url()).pathname)));
    return route.fulfill({ body, contentType: "text/html" });
  });
  await page.goto(`${origin}/learntrace.html#/model`);
  await fill(mainForm(page), `${plain}v1`);
  await tested(page, "model-mixed-content");
  await context.grantPermissions([], { origin });
  server.close();
  await fill(mainForm(page), server.address);
  await tested(page, "model-permission");
  expect(server.seen).toEqual([]);
});

test("from the single file, Stop and a time-out each abort the request", async ({ page, site }) => {
  const server = await mock(site.allowed);
  site.allowed.push("file:");
  await page.clock.install();
  await openDemo(page, `${pathToFileURL(DIST)}/learntrace.html`);
  await connect(page, server.address);
  server.script = [{ text: "So far", fault: "hang" }];
  const endings = [
    [(): Promise<void> => button(pane(page), "Stop").click(), "Stopped."],
    [(): Promise<void> => page.clock.fastForward("05:01"), "took too long"],
  ] as const;
  for (const [at, [end, said]] of endings.entries()) {
    await type(page, "Go on");
    await button(page, "Send").click();
    await expect(pane(page).locator(".arriving")).toHaveText("So far");
    await page.waitForTimeout(300);
    await end();
    await expect(lastRound(page)).toContainText(said);
    await expect.poll(() => server.seen[at]?.isAborted).toBe(true);
    await idle(page);
  }
  expect(server.seen).toHaveLength(2);
  server.close();
});

test("a second endpoint takes over only once approved, and unreported usage meets the cap", async ({
  page,
  site,
}) => {
  const [first, second] = [await mock(site.allowed), await mock(site.allowed)];
  const remote = `http://model.test:${second.port}/`;
  site.allowed.push(remote);
  first.script = [{ status: 404 }];
  second.script = [{ text: "From the second", isUnmetered: true }];
  await openDemo(page, site.address);
  await openSettings(page);
  await fill(mainForm(page), first.address);
  await page.getByText("A second endpoint").click();
  await fill(page.locator("#second-endpoint"), `${remote}v1`);
  await save(page);
  await expect(await ask(page, "One")).toContainText("no such model");
  expect(second.seen).toEqual([]);

  await openSettings(page);
  await page.getByLabel("send the same text to this one").check();
  await page.getByText("Monthly cap", { exact: true }).click();
  await page.getByLabel("Tokens a month").fill("5,000");
  await save(page);
  await expect(link(page, "Model: this computer, then remote")).toBeVisible();
  await expect(await ask(page, "Two")).toContainText(/takes over.*From the second/);
  expect(second.seen).toMatchObject([{ key: `Bearer ${KEY}` }]);
  await expect(await ask(page, "Three")).toContainText(/could pass your monthly cap.*by rule/);
  expect([first.seen.length, second.seen.length]).toEqual([2, 1]);
  for (const server of [first, second]) server.close();
});

test("a cloud model behind a local address is remote in the bar, the preview and the ledger", async ({
  page,
  site,
}) => {
  const server = await mock(site.allowed);
  await openDemo(page, site.address);
  await openSettings(page);
  await fill(mainForm(page), server.address);
  await expect(mainForm(page)).toContainText("On this computer");
  await mainForm(page).getByLabel("Model name").fill("tutor:120b-cloud");
  await expect(mainForm(page)).toContainText("Remote: ollama.com");
  await save(page);
  await expect(link(page, "Model: remote")).toBeVisible();
  await type(page, "Why?");
  await expect(button(page, "Send")).toBeVisible();
  await expect(pane(page).getByText("Remote: ollama.com")).toHaveCount(2);
  await expect(pane(page)).not.toContainText("On this computer");
  await button(page, "Send").click();
  await idle(page);
  await openSettings(page);
  await expect(page.locator(".ledger")).toContainText("ollama.com tutor:120b-cloud");
  server.close();
});

test("a key stays with its address, a task stays in sight, and another tab's cap holds", async ({
  context,
  page,
  site,
}) => {
  const server = await mock(site.allowed);
  await begin(page, shop().root, "Mine");
  await connect(page, server.address);
  await openSettings(page);
  await mainForm(page).getByLabel("API key").fill("only-tried");
  await button(mainForm(page), "Test the connection").click();
  await expect(mainForm(page)).toContainText("The connection works");
  await mainForm(page).getByLabel("Address").fill(`${server.address}2`);
  await expect(mainForm(page).getByLabel("API key")).toHaveValue("");
  await link(page, "Back to the project").click();
  await type(page, "One");
  await link(page, "LearnTrace").click();
  await button(page, "Show it").click();
  await button(page, "Send").click();
  await idle(page);
  expect(server.seen.map((it) => it.key)).toEqual(["Bearer only-tried", `Bearer ${KEY}`]);

  const second = await context.newPage();
  await second.goto(`${site.address}#/model`);
  await second.getByText("Monthly cap", { exact: true }).click();
  await second.getByLabel("Tokens a month").fill("10");
  await button(second, "Use this model").click();
  await expect(second.getByText("Saved. The assistant")).toBeVisible();
  await expect(await ask(page, "Two")).toContainText("could pass your monthly cap");
  await button(second, "Stop using a model").click();
  await expect(link(page, "No model")).toBeVisible();
  server.close();
});

for (const computer of ["My computer", "Shared computer"] as const) {
  test(`the key is in no store or file, and a reload goes on with the conversation: ${computer}`, async ({
    page,
    site,
  }) => {
    const server = await mock(site.allowed);
    await begin(page, shop().root, "Mine", computer);
    await connect(page, server.address);
    server.script = [
      { text: "First answer" },
      { status: 401 },
      { text: "Never ends", fault: "hang" },
    ];
    await ask(page, "First question");
    await expect(await ask(page, "Second question")).toContainText("Not for Bearer [key]");
    await type(page, "Third question");
    await button(page, "Send").click();
    await expect(pane(page)).toContainText("Never ends");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await button(page, "Assistant").click();
    await expect(pane(page)).toContainText(/First answer.*Third question.*was not started again/);
    await expect(pane(page)).toContainText("The key is never stored");
    expect(server.seen).toHaveLength(3);

    await link(page, "Hand in").click();
    const workspace = await download(page, "Save a workspace file");
    for (const text of [workspace.text, await stored(page)]) {
      expect(text).toContain("First answer");
      expect(text).not.toContain(KEY);
    }
    await link(page, "Enter the key").click();
    await mainForm(page).getByLabel("API key").fill(KEY);
    await save(page);
    server.script = [{ text: "Fourth answer" }];
    await ask(page, "Fourth question");
    expect(server.seen[3]?.body).toContain("First answer");

    const other = await site.otherComputer();
    await pick(other, "Open a workspace file", workspace.path);
    await button(other, "Shared computer").click();
    await button(other, "Assistant").click();
    await expect(pane(other)).toContainText(/First answer.*The key is never stored/);
    await link(page, "Privacy").click();
    await button(page, "Forget everything").click();
    await page.locator("button.danger:visible").click();
    await expect(link(page, "No model")).toBeVisible();
    await expect.poll(() => stores(page)).toEqual(NO_TRACE);
    server.close();
  });
}
