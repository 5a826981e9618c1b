// What a student does in a rehearsal, and a model that examines them.

import type { Page } from "@playwright/test";
import type { Answer } from "./mock.js";
import { type Project, shop } from "./project.js";
import { expect } from "./site.js";
import { ANSWER, button } from "./student.js";

export const CACHE = `class Cache:
    def put(self, key, value):
        if len(self.items) >= self.limit:
            self.evict()
        self.items[key] = value
        self.order.append(key)
`;
export const HIDDEN = "A full cache evicts before it stores";

/** The shop, with a cache of the student's own. */
export function cached(): Project {
  return shop().write("cache.py", CACHE).commit("Add a cache");
}

/** On the first screen of Defend. */
export async function only(page: Page, file: string): Promise<void> {
  await page.getByText("Files: the whole project").click();
  await page.getByRole("checkbox", { name: file }).check();
  await page.getByLabel("How long").selectOption("2");
}

export async function answer(page: Page, words: string): Promise<void> {
  await page.getByLabel(ANSWER, { exact: true }).fill(words);
  await button(page, "Submit the answer").click();
}

export async function selfCheck(page: Page, ...verdicts: string[]): Promise<void> {
  await expect(page.locator(".checking fieldset")).toHaveCount(verdicts.length);
  for (const [at, verdict] of verdicts.entries())
    await page.locator(".checking fieldset").nth(at).getByLabel(verdict, { exact: true }).check();
  await button(page, "Done checking").click();
  await expect(page.locator(".checking")).toHaveCount(0);
}

/** Does each job soundly. It gives the `verdicts` in turn, one for each point that it judges. */
export function examiner(verdicts: string[]): Answer {
  let serial = 0;
  const reply = (body: string): string => {
    const { messages } = JSON.parse(body) as { messages: { content: string }[] };
    const [system = "", user = ""] = messages.map((it) => it.content);
    const line = Number(/^(\d+) {3}/m.exec(user)?.[1] ?? 1);
    if (system.startsWith("You judge")) {
      const quote = JSON.parse(/^The student's answer: (.*)$/m.exec(user)?.[1] ?? '""') as string;
      const points = [...system.matchAll(/^(\d)\. /gm)].map(([, number]) => ({
        number: Number(number),
        verdict: verdicts.shift() ?? "met",
        quote,
        remark: "See <i>line</i> three.",
      }));
      return JSON.stringify({ points });
    }
    serial += 1;
    return JSON.stringify({
      version: /^Version: (\w+)/m.exec(user)?.[1],
      question: `What about <b>case</b> ${serial}?`,
      explanation: "The limit is tested first, so that the cache never holds more than it should.",
      line,
      points: [
        { aspect: "When it is full", expected: HIDDEN, line, weight: 3 },
        { aspect: "The order", expected: "Keys are kept by age", line, weight: 2 },
      ],
    });
  };
  return { reply };
}
