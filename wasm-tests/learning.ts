// A project with something of each kind to ask, and what a student does with a question.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { learntrace, Project } from "./project.js";
import { expect } from "./site.js";
import { analyseForStudy, button, type Computer, drop, link } from "./student.js";

export const FEES = `GRACE = 3

def fee(days):
    """Cents for a late book. fee(4) is canary."""
    if days < 0:
        raise ValueError("no such day")
    total = 0
    for day in range(GRACE, days):
        total += 10 if day < 6 else 25
    return total

def bill(days):
    return fee(days) + postage()

def postage():
    return 5

def letter(days):
    return "You owe " + str(bill(days))

def greeting(name):
    return "Dear " + name

def main():
    print(greeting("reader"), letter(int(input())))

if __name__ == "__main__":
    main()
`;
const WORDS = `export function longest(words: string[]): string {
  let best: string = "";
  for (const word of words) {
    if (word.length > best.length) best = word;
  }
  return best;
}
`;
const SHELF = `<template>
  <button @click="borrow">Borrow</button>
</template>
<script setup>
function borrow() {
  fetch('/loans', { method: 'POST' });
}
</script>
`;
const ROUTES = `from flask import Flask, request, session
from lending import lend
app = Flask(__name__)

@app.post("/loans")
@login_required
def add_loan():
    if not request.json:
        return "Say which book", 400
    return lend(session["reader"], request.json["book"])
`;
const LENDING = `def lend(reader, book):
    with db.transaction():
        db.execute("UPDATE books SET reader = ? WHERE id = ?", (reader, book))
        db.execute("INSERT INTO loans (book) VALUES (?)", (book,))
    return "ok"
`;

export type Exercise = {
  path: string;
  name: string;
  question: string;
  options: { label: string; is_right: boolean }[];
  code: { path: string; first_line: number; last_line: number }[];
  run?: { arguments: string; asked: string; raised: boolean; answer: string };
};
export type Job = {
  id: string;
  path: string;
  name: string;
  job: { is_python: boolean; text: string };
};
export type Ran = { reports: string[]; end: string };

export function library(): Project {
  const project = new Project("library").write("fees.py", FEES.replace("return 5", "return 4"));
  project.write("words.ts", WORDS).write("shelf.py", "def find(title):\n    return title\n");
  return project.commit("Open").write("fees.py", FEES).commit("Stamps cost more since January");
}

/** One feature, from a button to a table. */
export function lending(): Project {
  return new Project("lending")
    .write("schema.sql", "CREATE TABLE loans (id INT PRIMARY KEY, book INT);\n")
    .write("Shelf.vue", SHELF)
    .write("routes.py", ROUTES)
    .write("lending.py", LENDING)
    .commit("Lend books to readers");
}

export function listing(root: string, ...more: string[]): { exercises: Exercise[]; jobs: Job[] } {
  return JSON.parse(learntrace("exercises", root, ...more));
}

export function linesOf(
  root: string,
  { path, first_line, last_line }: Exercise["code"][0],
): string {
  return readFileSync(`${root}/${path}`, "utf8")
    .split(/\r?\n/)
    .slice(first_line - 1, last_line)
    .join("\n");
}

/** In the page's own sandbox, as a click on Run does. */
export async function sandboxed(page: Page, isPython: boolean, text: string): Promise<Ran> {
  await expect(link(page, "LearnTrace")).toBeVisible();
  return page.evaluate(
    `learntrace.runSandboxed(...${JSON.stringify([isPython ? "python" : "script", text])})`,
  );
}

export async function study(page: Page, root: string, computer?: Computer): Promise<void> {
  await drop(page, root);
  await link(page, "Study").click();
  await analyseForStudy(page, computer);
  await link(page, "Map").click();
}

export function question(page: Page): Locator {
  return page.locator(".learn .put").last();
}

export async function kind(page: Page, label: string): Promise<void> {
  await page.getByLabel("Kind of exercise").selectOption({ label });
  await expect(page.locator(".talking .turn")).toContainText(label);
}

/** Ticks the right options of the question on screen, as the command line lists them, or one wrong one. */
export async function choose(page: Page, root: string, isRight = true): Promise<void> {
  await expect(page.locator(".options")).toBeVisible();
  const asked = await question(page).innerText();
  const bare = (text: string): string => text.replaceAll("`", "");
  const options = listing(root).exercises.find((it) =>
    asked.startsWith(bare(it.question)),
  )?.options;
  const wanted = options?.filter((it) => it.is_right === isRight).slice(0, isRight ? 9 : 1) ?? [];
  for (const { label } of wanted) await page.getByLabel(bare(label), { exact: true }).check();
  await button(page, "Check my answer").click();
}

export async function predict(page: Page, words: string, send = "Check my answer"): Promise<void> {
  await page.getByLabel("Your prediction").fill(words);
  await button(page, send).click();
}
