// Everyone can use it: by keyboard, on a phone, with a screen reader, with an input method.

import { copyFileSync, cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { fill, mainForm, openSettings, pane } from "./assisted.js";
import { press, tabTo } from "./keyboard.js";
import { library, question } from "./learning.js";
import { box, drawer, fullStack, goTo, program } from "./mapped.js";
import { type Answer, type Mock, mock } from "./mock.js";
import { session, shop } from "./project.js";
import { cached } from "./rehearsing.js";
import { expect, test } from "./site.js";
import {
  ANSWER,
  analyse,
  analyseForStudy,
  button,
  download,
  heading,
  link,
  pick,
  record,
  screenshot,
} from "./student.js";
import { seat } from "./teacher.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SIZES = {
  "a lab screen": { width: 1366, height: 768 },
  "a phone": { width: 360, height: 740 },
};

/** Serious and critical faults in either theme, and anything wider than the window. */
async function faults(page: Page, screen: string): Promise<string[]> {
  const found: string[] = [];
  await page.evaluate(AXE);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<AxeResults>(
      `axe.run({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })`,
    );
    for (const { id, impact, nodes } of violations) {
      if (impact === "serious" || impact === "critical")
        found.push(`${screen}, ${colorScheme}: ${id} ${nodes[0]?.html}`);
    }
  }
  const isTooWide = await page.evaluate("document.documentElement.scrollWidth > innerWidth");
  return isTooWide ? [...found, `${screen} scrolls sideways`] : found;
}

/** `look` waits for a sign of a screen, and adds that screen's faults to `found`. */
function inspection(page: Page) {
  const found: string[] = [];
  const look = async (screen: string, sign: Locator): Promise<void> => {
    await expect(sign.first()).toBeVisible();
    found.push(...(await faults(page, screen)));
  };
  return { found, look };
}

for (const [name, viewport] of Object.entries(SIZES)) {
  test.describe(name, () => {
    test.use({ viewport });

    test("the whole flow works by keyboard", async ({ page }) => {
      const chooser = page.waitForEvent("filechooser");
      await press(page, button(page, "Open a zip"));
      await (await chooser).setFiles(shop().zip());
      await expect(page.getByRole("heading", { name: "What may be read" })).toBeFocused();
      await press(page, button(page, "Continue"));
      const author = page.getByLabel("student@example.com");
      await press(page, author, "Space");
      await expect(author).not.toBeChecked();
      await press(page, author, "Space");
      await press(page, button(page, "Read and find questions"));
      await press(page, button(page, "Shared computer"));
      await expect(page.getByRole("heading", { name: "shop", exact: true })).toBeFocused();
      await press(page, link(page, "Answer the questions"));
      await expect(page.getByRole("heading", { name: "test_last_item" })).toBeFocused();
      await tabTo(page, page.getByLabel(ANSWER));
      await page.keyboard.type("By keyboard");
      await press(page, button(page, "Confirm"));
      await expect(page.getByText("Question 2 of")).toBeVisible();
      await expect(heading(page)).toBeFocused();
      await press(page, link(page, "Record"));
      const citation = page.locator(".cite").first();
      await press(page, citation);
      await expect(page.getByRole("complementary")).toBeFocused();
      await page.keyboard.press("Escape");
      await expect(citation).toBeFocused();
      await press(page, link(page, "Prepare the hand-in"));
      for (const saver of ["Markdown", "Save and leave"]) {
        const file = page.waitForEvent("download");
        await press(page, button(page, saver));
        expect(readFileSync(await (await file).path(), "utf8")).toContain("By keyboard");
      }
    });

    test("no screen has a serious fault or scrolls sideways", async ({ context, page, site }) => {
      test.slow();
      const [project, found]: [ReturnType<typeof shop>, string[]] = [shop(), []];
      const look = async (screen: string, sign: Locator): Promise<void> => {
        await expect(sign.first()).toBeVisible();
        await page.evaluate(() => {
          for (const part of document.querySelectorAll("details")) part.open = true;
        });
        found.push(...(await faults(page, screen)));
      };
      const visit = async (label: string | RegExp, sign: string): Promise<void> => {
        await page.getByRole("link", { name: label, exact: true }).click();
        await look(String(label), page.getByText(sign));
      };
      await page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }));
      await look("home", heading(page));
      await pick(
        page,
        "Open project folder",
        project.write("notes.md", Buffer.from([0xb1, 0xea])).root,
      );
      await pick(page, "Add session files", session());
      await page.getByLabel("Access to session.jsonl").selectOption({ label: "Full read" });
      await look("scope", page.getByText("What may be read"));
      await button(page, "Continue").click();
      await page.getByLabel("student@example.com").check();
      await look("ownership", page.getByText("Which work is yours?"));
      await button(page, "Read and find questions").click();
      await look("computer", page.getByRole("dialog"));
      await button(page, "My computer").click();
      await button(page, "Rename").first().click();
      await button(page, "Add a topic").click();
      await look("topics", page.getByRole("checkbox", { name: "Test it" }));
      await link(page, "Answer the questions").click();
      await page.getByLabel(ANSWER).fill("Ask me@example.org about shop.py");
      await button(page, "Cite shop.py").click();
      await look("citing", page.getByLabel("First line"));
      await button(page, "Cite these lines").click();
      await look("question", button(page, "Pick lines"));
      await pick(page, "Add a screenshot", await screenshot(page));
      await look("picture", page.getByRole("dialog").getByRole("img"));
      await button(page, "Attach the picture").click();
      await button(page, "Confirm").click();
      await visit("Goal, AI use and reflection", "No file can tell these");
      await visit("Add a moment of your own", "Test it");
      await visit("Take your work with you", "It is for you");
      await visit(/What was skipped/, "What was skipped");
      await link(page, "Working with AI").click();
      await button(page, "Pick from session.jsonl").click();
      await look("conversations", page.getByText("Why does it fail?"));
      await page.getByLabel("Why does it fail?").check();
      await button(page, "Tell an episode with the ticked turns").click();
      await look("episode", page.getByLabel("What did you ask?"));
      await visit("Record", "Key decisions");
      await page.locator("li", { hasText: "Test it" }).getByRole("link").first().click();
      await look("pane", page.getByRole("complementary").getByText("test.log"));
      await page.keyboard.press("Escape");
      await visit("Hand in", "Masked in this record");
      const [handIn, workspace] = [
        await download(page, "Download HTML"),
        await download(page, "Save a workspace file"),
      ];
      copyFileSync(handIn.path, join(project.root, "..", handIn.name));

      const lab = await site.otherComputer();
      await pick(lab, "Open a workspace file", workspace.path);
      await button(lab, "Shared computer").click();
      for (const [computer, words] of [
        [page, "Here"],
        [lab, "There"],
      ] as const) {
        await record(computer);
        await computer.getByLabel("What I learnt").fill(words);
      }
      await link(page, "LearnTrace").click();
      await pick(page, "Open a workspace file", (await download(lab, "Save and leave")).path);
      found.push(...(await faults(lab, "farewell")));
      await look("reminder", link(page, "Compare them"));
      await visit("Compare them", "Nothing was lost");
      const second = await context.newPage();
      await second.goto(page.url());
      await look("paused", page.getByText("open in another tab"));
      await second.close();

      await link(page, "LearnTrace").click();
      await pick(page, "Open project folder", project.commit("More").root);
      await look("recalled", page.locator(".recalled"));
      await analyse(page);
      await link(page, "LearnTrace").click();
      cpSync(project.root, `${project.root}-copy`, { recursive: true });
      await pick(page, "Open project folder", `${project.root}-copy`);
      await button(page, "Continue").click();
      await look("recognising", page.getByRole("dialog").getByText("worked on here"));
      await page.keyboard.press("Escape");
      await link(page, "LearnTrace").click();
      await button(page, "Forget everything").click();
      await look("projects", page.getByText("Earlier records"));
      await visit(/^analysed/, "This is an earlier record");
      await visit("Privacy", "What we cannot promise");
      await link(page, "LearnTrace").click();
      await visit("For teachers", "Drop the download here");
      await pick(page, "Open a folder", join(project.root, ".."));
      await seat(page, "learning-record.html").click();
      await look("a class", page.locator(".findings"));
      await button(page, "Close the class").click();
      await button(page, "Try a demo class").click();
      await page.locator("button.cite").first().click();
      await look("evidence in place", page.locator(".opened .listing"));
      await visit("Across the class", "Section or question");
      await link(page, "Orals").click();
      await button(page, "Make 4 orals").click();
      await look("orals", button(page, "Download HTML"));
      await visit("Set an assignment", "Required sections");
      await button(page, "中文").click();
      await page.goto(`${site.address}#/share/demo`);
      await look("hand-in in Chinese", page.getByText("导出与上交"));
      await page.goto(`${site.address}#/record/absent`);
      await look("trouble", page.locator(".trouble"));
      await page.evaluate(() =>
        document.querySelector<HTMLDialogElement>("dialog.progress")?.showModal(),
      );
      await look("progress", page.getByRole("progressbar"));
      await page.goto("about:blank");
      await page.setContent(handIn.text);
      found.push(...(await faults(page, "the HTML hand-in")));
      expect(found).toEqual([]);
    });
  });
}

for (const [name, viewport] of Object.entries(SIZES)) {
  test(`on ${name}, a model can be set up and asked by keyboard, with no serious fault`, async ({
    page,
    site,
  }) => {
    const [server, found]: [Mock, string[]] = [await mock(site.allowed), []];
    const unfolded = async (screen: string): Promise<void> => {
      await page
        .locator("details")
        .evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
      found.push(...(await faults(page, screen)));
    };
    await page.setViewportSize(viewport);
    await page.goto(`${site.address}#/record/demo`);
    await press(page, button(page, "Assistant"));
    await press(page, link(page, "Connect a model"));
    await fill(mainForm(page), server.address);
    await page.keyboard.press("Enter");
    await expect(page.getByText("Saved. The assistant")).toBeVisible();
    await press(page, link(page, "Back to the project"));
    const calls: Answer["calls"] = [
      ["ask_student", { question: "Why?" }],
      ["export_record", {}],
    ];
    server.script = [{ text: "See [deadbeef].", calls }, { status: 401 }];
    await tabTo(page, page.getByLabel("Your message"));
    await page.keyboard.type("The late fee\n");
    await expect(page.getByRole("group", { name: "This is what will be sent" })).toBeFocused();
    await unfolded("preview");
    await press(page, button(page, "Send"));
    await press(page, button(page, "Don't allow"));
    await expect(page.getByLabel("Your message")).toBeFocused();
    await unfolded("conversation");
    await press(page, button(pane(page), "Close"));
    await expect(button(page, "Assistant")).toBeFocused();
    await openSettings(page);
    await expect(page.getByRole("row", { name: "Conversation" })).toBeVisible();
    await unfolded("settings and ledger");
    expect(found).toEqual([]);
    server.close();
  });
}

for (const [name, viewport] of Object.entries(SIZES)) {
  test(`on ${name}, a map can be read by keyboard, with no serious fault`, async ({ page }) => {
    const { found, look } = inspection(page);
    await page.setViewportSize(viewport);
    await pick(page, "Open a zip", program().zip());
    await press(page, link(page, "Study"));
    await press(page, button(page, "Continue"));
    await press(page, button(page, "Read and draw the map"));
    await press(page, button(page, "Shared computer"));
    await press(page, link(page, "Map"));
    await look("canvas", box(page, "main"));
    await press(page, button(page, "As a list"));
    await press(page, page.locator(".paths").getByRole("link", { name: "Stock.take" }));
    await look("list and drawer", drawer(page).getByText("31337"));
    await press(page, link(page, "Read the source"));
    await look("source", page.locator(".anchored"));
    await goTo(page, "a", "ArrowDown");
    await look("palette", page.getByRole("option", { name: "app.py" }));
    await page.keyboard.press("Escape");
    await link(page, "Course").click();
    await button(page, "中文").click();
    await look("course in Chinese", page.locator(".course li"));
    expect(found).toEqual([]);
  });

  test(`on ${name}, the overview works by keyboard, with no serious fault`, async ({ page }) => {
    const { found, look } = inspection(page);
    await page.setViewportSize(viewport);
    await pick(page, "Open a zip", fullStack().zip());
    await link(page, "Study").click();
    await analyseForStudy(page, "Shared computer");
    await look("the system", page.locator(".tile"));
    for (const [view, sign] of [
      ["Follow a path", ".trace .listing"],
      ["Routes", ".routes td"],
      ["Tables", ".tile"],
      ["Sheet for the defence", ".glance ol"],
    ] as const) {
      await press(page, link(page, view));
      await look(view, page.locator(sign));
    }
    expect(found).toEqual([]);
  });

  test(`on ${name}, lessons, exercises and review work by keyboard, with no serious fault`, async ({
    page,
  }) => {
    const { found, look } = inspection(page);
    await page.setViewportSize(viewport);
    await pick(page, "Open a zip", library().zip());
    await link(page, "Study").click();
    await analyseForStudy(page, "Shared computer");
    await press(page, link(page, "Lessons"));
    await press(page, page.locator("summary", { hasText: "Error handling" }));
    await press(page, button(page, "Edit this topic"));
    await look("topics", page.getByLabel("Name of the topic"));
    await press(page, page.locator(".topics").getByRole("link", { name: /^fee/ }));
    await press(page, button(page, "Start the lesson"));
    await tabTo(page, page.getByLabel("Your prediction"));
    await page.keyboard.type("I don't understand");
    await page.keyboard.press("Control+Enter");
    await look("hint", page.locator(".hinted"));
    await press(page, button(page, "I don't understand"));
    await look("verify", page.locator(".options"));
    await press(page, page.locator(".options input").first(), "Space");
    await press(page, button(page, "Check my answer"));
    await expect(page.locator(".said")).toHaveCount(4);
    await press(page, link(page, "Exercises"));
    await page.getByLabel("Kind of exercise").selectOption({ label: "Predict the output" });
    await press(page, button(page, "Run it and ask me"));
    await look("prediction", page.getByLabel("Your prediction"));
    await expect(question(page)).toBeFocused();
    await press(page, button(page, "Show the answer"));
    await expect(page.locator(".feedback")).toBeFocused();
    await press(page, page.getByText("Step through the run"));
    await look("feedback", page.locator(".stepper table"));
    await press(page, link(page, "Review"));
    await look("review", page.locator(".later"));
    await press(page, link(page, "Map"));
    await button(page, "中文").click();
    await look("levels in Chinese", page.locator(".standing"));
    expect(found).toEqual([]);
  });
}

for (const [name, viewport] of Object.entries(SIZES)) {
  test(`on ${name}, a defence can be rehearsed by keyboard, with no serious fault`, async ({
    page,
    site,
  }) => {
    const { found, look } = inspection(page);
    await page.setViewportSize(viewport);
    await page.goto(`${site.address}#/defend/demo`);
    await press(page, page.getByText("Files: the whole project"));
    await look("start", page.getByRole("checkbox", { name: "fees.js" }));
    await press(page, page.getByRole("radio", { name: "Project defence" }), "ArrowDown");
    await tabTo(page, page.getByLabel("A sentence from your résumé"));
    await page.keyboard.type("worked out late fees");
    await press(page, button(page, "Find the evidence"));
    await look("match", page.locator(".match"));
    await press(page, button(page, "Start the rehearsal"));
    await tabTo(page, page.getByLabel(ANSWER));
    await look("question", page.locator(".put"));
    await page.keyboard.type("It adds a fee for each day.");
    await page.keyboard.press("Control+Enter");
    await expect(page.locator(".checking")).toBeFocused();
    for (const at of [0, 1, 2])
      await press(
        page,
        page.getByLabel("Met", { exact: true }).nth(at),
        at ? "Space" : "ArrowDown",
      );
    await look("check", page.locator(".checking"));
    await press(page, button(page, "Done checking"));
    await press(page, button(page, "I don't know"));
    await look("lesson", page.locator(".lesson"));
    await press(page, button(page, "End here and see the report"));
    await press(page, button(page, "End it for good"));
    await look("report", page.locator(".weak li"));

    await page.goto(`${site.address}#/sheet`);
    await pick(page, "Open a zip", cached().zip());
    await press(page, button(page, "Make the sheet"));
    await look("sheet", page.locator(".kept"));
    expect(found).toEqual([]);
  });
}

test("Enter does not submit while an input method is composing", async ({
  context,
  page,
  site,
}) => {
  await page.goto(`${site.address}#/share/demo`);
  const field = page.getByLabel("A name to hide");
  await field.focus();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "li",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await devtools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await devtools.send("Input.insertText", { text: "李" });
  // Safari ends the composing first, and then sends this.
  await devtools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await expect(field).toHaveValue("李");
  await field.press("Enter");
  await expect(page.locator(".controls .rows li")).toHaveText([/^李/]);
});
