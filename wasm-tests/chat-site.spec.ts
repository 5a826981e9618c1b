// A chat site as the model. The `site` fixture fails a test on any request to another origin.

import type { Locator, Page } from "@playwright/test";
import { connect, idle, mainForm, openSettings, save } from "./assisted.js";
import { mock } from "./mock.js";
import { shop } from "./project.js";
import { answer, cached, only } from "./rehearsing.js";
import { expect, test } from "./site.js";
import { ANSWER, analyse, button, drop, link, notice, record } from "./student.js";

const KIND = "A chat site (copy and paste)";
const NAME = "The site's name";
const WORDS = "A full cache doesn't grow, since it makes room first.";

function request(page: Page): Locator {
  return page.getByRole("textbox", { name: "The text to copy" });
}

function replyBox(page: Page): Locator {
  return page.getByRole("textbox", { name: "Paste the whole reply here" });
}

async function paste(page: Page, reply: string): Promise<void> {
  await replyBox(page).fill(reply);
  await button(page, "Use this reply").click();
}

/** Of each point in the request, as it is copied from a page that showed it as prose. */
function judgement(asked: string, quote: string): string {
  const points = [...asked.matchAll(/^(\d)\. /gm)].map(([, number]) => ({
    number: Number(number),
    verdict: "partly",
    quote,
    remark: "Say what <i>evict</i> removes.",
  }));
  const shown = JSON.stringify({ points }, null, "\u00a0").replaceAll('"', "”");
  return `Thought for 4s\nHere it is.\njson\n复制\n${shown.replaceAll("'", "’")}\nGood luck!`;
}

test("one paste judges an answer, a repair is short, and the student can give up", async ({
  page,
}) => {
  await drop(page, cached().root);
  await analyse(page, "student@example.com");
  await link(page, "Defend").click();
  await page.getByRole("link", { name: "Get feedback from a chat site" }).click();
  await expect(page.getByLabel(KIND)).toBeChecked();
  await expect(button(page, "Test the connection")).toHaveCount(0);
  await button(page, "Use this model").click();
  await expect(notice(page, "setting-site")).toBeVisible();
  await page.getByLabel(NAME).fill("Kimi");
  await button(page, "Use this model").click();
  await expect(link(page, "Model: chat site")).toBeVisible();
  await link(page, "Back to the project").click();
  await expect(page.getByLabel("Let the chat site judge my answers").first()).toBeChecked();
  await only(page, "cache.py");
  await button(page, "Start the rehearsal").click();
  await expect(page.getByLabel(ANSWER, { exact: true })).toBeVisible();
  await expect(request(page)).toHaveCount(0);

  await answer(page, WORDS);
  await expect(request(page)).toHaveValue(/^You judge.*makes room first/s);
  const asked = await request(page).inputValue();
  await paste(page, "");
  await expect(notice(page, "paste-empty")).toBeVisible();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.", { exact: true })).toBeVisible();
  await replyBox(page).press("ControlOrMeta+v");
  await expect(replyBox(page)).toHaveValue(asked);
  await button(page, "Use this reply").click();
  await expect(notice(page, "paste-request-alone")).toBeVisible();

  await paste(page, `${asked}\n${judgement(asked, "words that were never said")}`);
  await expect(request(page)).toHaveValue(/^Your last reply was refused\..{0,150}$/);
  await paste(page, judgement(asked, WORDS));
  await expect(page.getByText("Follow-up 1 of at most 3").first()).toBeVisible();
  await expect(page.getByRole("main")).toContainText("Kimi");

  await answer(page, "It throws the oldest one out.");
  await button(page, "Go on without a reply").click();
  await expect(page.locator(".checking")).toBeVisible();

  await openSettings(page);
  await expect(page.getByLabel(NAME)).toHaveValue("Kimi");
  const lines = page.locator(".ledger details");
  await expect(lines.locator("summary")).toHaveText([
    /Kimi \(copied by hand\) · stopped$/,
    /Kimi \(copied by hand\) · answered$/,
    /Kimi \(copied by hand\) · answered$/,
  ]);
  await lines.last().locator("summary").click();
  await expect(lines.last().locator(".sent")).toContainText(WORDS);
});

test("a pasted draft enters the working record under the site's name", async ({ page }) => {
  const project = shop();
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  await openSettings(page);
  await page.getByLabel(KIND).check();
  await page.getByLabel(NAME).fill("豆包");
  await save(page);
  await expect(page.getByText("it cannot read more files")).toBeVisible();

  await record(page);
  await button(page, "Draft the summary and stages").click();
  const fix = project.git(["rev-parse", "HEAD"]).slice(0, 8);
  await expect(request(page)).toHaveValue(new RegExp(fix));
  const sentences = [{ text: "The last item can now be sold.", cites: [fix] }];
  const draft = JSON.stringify({ paragraphs: [{ place: "summary", sentences }] });
  await paste(page, `好的，草稿如下：\n\`\`\`json\n${draft}\n\`\`\``);
  await idle(page);
  await expect(page.locator(".attribution.drafted + p")).toContainText("can now be sold");
  await expect(page.locator(".attribution.drafted")).toContainText("豆包");
});

test("a server's settings are still there after a chat site was used", async ({ page, site }) => {
  const { address } = await mock(site.allowed);
  await page.goto(`${site.address}#/demo`);
  await expect(link(page, "Record")).toBeVisible();
  await connect(page, address);
  await openSettings(page);
  await page.getByLabel(KIND).check();
  await page.getByLabel(NAME).fill("Kimi");
  await button(page, "Use this model").click();
  await expect(link(page, "Model: chat site")).toBeVisible();
  await link(page, "Back to the project").click();
  await openSettings(page);
  await page.getByRole("radio").first().check();
  await expect(mainForm(page).getByLabel("Address")).toHaveValue(address);
  await expect(mainForm(page).getByLabel("Model name")).toHaveValue("tutor");
});
