import { readFileSync } from "node:fs";
import { Project, SHOP, shop } from "./project.js";
import { expect, test } from "./site.js";
import { stored } from "./stores.js";
import { ANSWER, analyse, button, download, drop, link, pick, record } from "./student.js";

/** An account as Claude exports it, with one conversation about the shop among private ones. */
function account(): string {
  const chat = (name: string, ...texts: string[]) => ({
    uuid: name,
    name,
    created_at: "2026-03-12T10:00:00Z",
    chat_messages: texts.map((text, at) => ({ sender: at % 2 ? "assistant" : "human", text })),
  });
  const code = SHOP.replace("return stock - count", "return max(stock - count, 0)");
  const chats = [
    chat("canary title", "canary question", "canary answer"),
    chat(
      "Taking stock in the shop",
      "How do I take items from the stock?",
      `Clamp it at zero:\n\n\`\`\`python\n${code}\`\`\``,
      "No, that's wrong. It would hide an order that is too large.",
      "canary in an unpicked turn",
    ),
  ];
  return new Project("export")
    .write("conversations.json", JSON.stringify(chats))
    .write("users.json", JSON.stringify([{ full_name: "canary person" }]))
    .zip();
}

test("an export gives an episode, and nothing else of the account is kept", async ({ page }) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await link(page, "Working with AI").click();
  await pick(page, "Open a file or an export", account());
  await button(page, "Likely ones first").click();
  await expect(page.locator(".episodes .files li").first()).toContainText("Taking stock");
  await expect(page.getByText("canary question")).toHaveCount(0);

  await button(page, "Taking stock in the shop").click();
  await expect(page.locator(".prospects")).toContainText("seems to disagree");
  await button(page, "Tell this episode").click();
  await expect(page.getByLabel("Tool")).toHaveValue("Claude");
  await button(page, "Refused it").click();
  await page.getByLabel("Why?").fill("A wrong order must be seen.");
  await page.getByLabel("How did you check?").fill("I ordered one more than there was.");
  await page.reload();
  await expect(page.getByLabel("Why?")).toHaveValue("A wrong order must be seen.");
  await expect(button(page, "Refused it")).toHaveAttribute("aria-pressed", "true");

  await link(page, "Hand in").click();
  await expect(page.getByText("have not said what you used it for")).toBeVisible();
  const handIn = (await download(page, "Download HTML")).text;
  for (const part of ["Why I refused it", "A wrong order", "Proposed by Claude", "max(stock"])
    expect(handIn).toContain(part);
  const archive = await download(page, "archive-records.json");
  for (const kept of [handIn, readFileSync(archive.path, "utf8"), await stored(page)])
    expect(kept).not.toContain("canary");
});

test("a picked turn can be cut down, line by line", async ({ page }) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await link(page, "Working with AI").click();
  await page
    .getByLabel("Paste the conversation")
    .fill("Me: Why is it refused?\nAI: A stray musing.\nThe bound is off by one.");
  await button(page, "Read this text").click();
  await page.getByRole("checkbox", { name: "A stray musing." }).check();
  await button(page, "Tell an episode with the ticked turns").click();
  await page.getByText("Shorten this passage").click();
  await button(page.locator("li", { hasText: "A stray musing." }), "Cut").click();
  await link(page, "Hand in").click();
  const { text } = await download(page, "Markdown");
  expect(text).toContain("The bound is off by one.");
  expect(text).not.toContain("musing");
});

test("“AI wrote this part” leads on to checking, explaining and a lesson", async ({ page }) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await expect(page.getByLabel(ANSWER)).toBeVisible();
  await button(page, "AI wrote this part").click();
  await expect(page.getByRole("link", { name: /short lesson on this code/ })).toBeVisible();
  await page.getByLabel("How did you check what it wrote?").fill("I took the last item.");
  const decisions = (await record(page)).locator("[data-topic=decisions]");
  await expect(decisions).toContainText("AI wrote this part.");
  await expect(decisions.getByLabel("How I checked")).toHaveValue("I took the last item.");
});

test("taking back “AI wrote this part” leaves no empty answer", async ({ page }) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await button(page, "AI wrote this part").click();
  await expect(button(page, "Take it out of my record")).toBeVisible();
  await button(page, "AI wrote this part").click();
  await expect(button(page, "Take it out of my record")).toBeHidden();
});

test("“AI wrote this part” does not confirm a draft", async ({ page }) => {
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await page.getByLabel(ANSWER).fill("Not ready yet");
  await button(page, "AI wrote this part").click();
  await expect(button(page, "AI wrote this part")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("once you confirm your answer")).toBeVisible();
  await expect(button(page, "Take it out of my record")).toBeHidden();
});

test("the demo's chat has a kept, a changed and an absent suggestion", async ({ page, site }) => {
  await page.goto(`${site.address}#/record/demo`);
  await link(page, "Questions").click();
  await link(page, "Working with AI").click();
  await button(page, "Pick from chatgpt.txt").click();
  for (const seen of ["as it was proposed", "with changes", "not found in your files"])
    await expect(page.locator(".prospects")).toContainText(seen);
});
