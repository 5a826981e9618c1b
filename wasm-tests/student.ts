// What a student does in the page, or in a frame that holds it.

import { readFile, writeFile } from "node:fs/promises";
import type { FrameLocator, Locator, Page, Worker } from "@playwright/test";
import { expect, test } from "./site.js";

export const ANSWER = "Your answer, in your own words";

/** On the first screen, into the demo's record, rehearsal and map. */
export const DEMO_LINKS = [
  "A record in your own words, with its evidence",
  "Rehearse your defence",
  "Study a map of your code",
] as const;

export type View = Page | FrameLocator;
export type Computer = "My computer" | "Shared computer";
export type Downloaded = { path: string; text: string; name: string };

export function button(view: View | Locator, name: string): Locator {
  return view.getByRole("button", { name, exact: true });
}

export function link(view: View | Locator, name: string): Locator {
  return view.getByRole("link", { name, exact: true });
}

export function heading(view: View): Locator {
  return view.getByRole("heading", { level: 1 }).first();
}

export function notice(view: View, code: string): Locator {
  return view.locator(`[data-code=${code}]`).first();
}

/** Chromium hands the page a real handle to whatever is dropped. */
export async function drop(page: Page, paths: string | string[], view: View = page): Promise<void> {
  await expect(heading(view)).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [paths].flat(), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
}

export async function pick(view: View, name: string, paths: string | string[]): Promise<void> {
  const picker = button(view, name);
  const [chooser] = await Promise.all([picker.page().waitForEvent("filechooser"), picker.click()]);
  await chooser.setFiles(paths);
}

/** Says whose computer it is, if the page is asking. */
export async function say(view: View, computer: Computer = "My computer"): Promise<void> {
  if (await button(view, computer).isVisible()) await button(view, computer).click();
}

/** Goes on from the list of topics, where a project with no answer yet opens. */
export async function pastTopics(view: View): Promise<void> {
  await expect(link(view, "Goal, AI use and reflection")).toBeVisible();
  const start = link(view, "Answer the questions");
  if (await start.isVisible()) await start.click();
  await expect(start).toBeHidden();
}

/** From the scope screen to the questions. */
export async function analyse(view: View, author?: string, computer?: Computer): Promise<void> {
  await button(view, "Continue").click();
  if (author) await view.getByLabel(author).check();
  await button(view, "Read and find questions").click();
  await say(view, computer);
  await pastTopics(view);
}

/** From the scope screen to Study. */
export async function analyseForStudy(view: View, computer?: Computer): Promise<void> {
  await button(view, "Continue").click();
  await button(view, "Read and draw the map").click();
  await say(view, computer);
  await expect(link(view, "Lessons")).toBeVisible();
}

/** Drops a folder, analyses it, and confirms the first question with `words`. */
export async function begin(
  page: Page,
  root: string,
  words: string,
  computer?: Computer,
): Promise<void> {
  await drop(page, root);
  await analyse(page, "student@example.com", computer);
  await page.getByLabel(ANSWER).fill(words);
  await button(page, "Confirm").click();
  await expect(page.getByRole("img", { name: "confirmed" })).toBeVisible();
}

/** The record of the project on screen. */
export async function record(view: View): Promise<Locator> {
  const area = link(view, "Learning record");
  if (!(await area.getAttribute("aria-current"))) await area.click();
  await link(view, "Record").click();
  await expect(view.locator(".document").first()).toBeVisible();
  return view.getByRole("article");
}

export async function download(view: View, name: string): Promise<Downloaded> {
  const saver = button(view, name).first();
  const [file] = await Promise.all([saver.page().waitForEvent("download"), saver.click()]);
  const path = await file.path();
  return { path, text: await readFile(path, "utf8"), name: file.suggestedFilename() };
}

/** A red picture of 3000 by 1000 pixels, with a comment that says `canary`. */
export async function screenshot(page: Page): Promise<string> {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 1000 });
    const brush = canvas.getContext("2d") as CanvasRenderingContext2D;
    brush.fillStyle = "red";
    brush.fillRect(0, 0, 3000, 1000);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(address.split(",")[1] ?? "", "base64");
  const comment = Buffer.concat([Buffer.from([0xff, 0xfe, 0, 8]), Buffer.from("canary")]);
  const path = test.info().outputPath("screenshot.jpg");
  await writeFile(path, Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)]));
  return path;
}

export async function printedPages(page: Page): Promise<number> {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length ?? 0;
}

export async function worker(page: Page, name: "engine" | "gateway"): Promise<Worker> {
  const find = async (): Promise<Worker | undefined> => {
    // The unpacker's worker can end while it is being asked.
    for (const each of page.workers())
      if ((await each.evaluate("self.name").catch(() => "")) === name) return each;
    return undefined;
  };
  await expect.poll(find).toBeDefined();
  return (await find()) as Worker;
}
