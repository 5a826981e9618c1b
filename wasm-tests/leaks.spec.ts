// Nothing reaches another origin, no planted secret gets out, and markup stays text.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { SHOP, session, shop } from "./project.js";
import { DIST, expect, host, test } from "./site.js";
import { stored } from "./stores.js";
import {
  ANSWER,
  analyse,
  button,
  download,
  drop,
  heading,
  link,
  pick,
  record,
  worker,
} from "./student.js";

const EXPORTS = [
  "Download HTML",
  "Word",
  "Markdown",
  "learning-record.md",
  "learning-questions.md",
  "archive-records.json",
  "archive-records-v0.json",
];

type Reply = { status?: number; chunk?: Uint8Array; end?: true; failure?: string };

async function exported(page: Page): Promise<Map<string, string>> {
  await link(page, "Hand in").click();
  const texts = new Map<string, string>();
  for (const name of EXPORTS) {
    const { path, text } = await download(page, name);
    const parts = name === "Word" ? Object.values(unzipSync(readFileSync(path))) : null;
    texts.set(name, parts?.map((part) => strFromU8(part)).join() ?? text);
    // Chromium drops downloads that come more than ten in a second.
    await page.waitForTimeout(120);
  }
  return texts;
}

/** The body, or why there is none. */
function throughGateway(page: Page, address: string | null, path: string): Promise<string> {
  return page.evaluate(
    ([to, wanted]) => {
      const { gateway } = (window as unknown as { learntrace: { gateway: Worker } }).learntrace;
      gateway.postMessage({ set: "test", to: to && { address: to, headers: {} } });
      gateway.postMessage({ call: { ticket: -1, endpoint: "test", path: wanted, body: null } });
      let body = "";
      return new Promise<string>((done) => {
        gateway.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
          body += new TextDecoder().decode(data.chunk);
          if (data.end || data.failure) done(data.failure ?? body);
        });
      });
    },
    [address, path] as const,
  );
}

for (const place of ["the site", "the single file"]) {
  test(`in ${place}, the gateway alone reaches another origin, and only the one it was given`, async ({
    page,
    site,
  }) => {
    const seen: string[] = [];
    const other = await host((request, response) => {
      seen.push(request.url ?? "");
      const isMoved = request.url === "/v1/moved";
      response.writeHead(isMoved ? 307 : 200, {
        "Access-Control-Allow-Origin": "*",
        Location: "/elsewhere",
      });
      response.end("hello");
    });
    const origin = `http://127.0.0.1:${other.port}`;
    site.allowed.push(origin, "file:");
    if (place === "the single file") await page.goto(`${pathToFileURL(DIST)}/learntrace.html`);
    await expect(heading(page)).toBeVisible();

    const reach = (address: string): Promise<boolean> =>
      fetch(address, { mode: "no-cors" }).then(
        () => true,
        () => false,
      );
    expect(await page.evaluate(reach, `${origin}/page`)).toBe(false);
    expect(await (await worker(page, "engine")).evaluate(reach, `${origin}/engine`)).toBe(false);
    await page.evaluate(async (address) => {
      navigator.sendBeacon(address);
      await Object.assign(new Image(), { src: address })
        .decode()
        .catch(() => {});
    }, `${origin}/picture`);

    expect(await throughGateway(page, null, "/models")).toBe("refused");
    expect(await throughGateway(page, `${origin}/v1`, "/../admin")).toBe("refused");
    expect(await throughGateway(page, `${origin}/v1`, "/moved")).toBe("network");
    expect(await throughGateway(page, `${origin}/v1/`, "/models")).toBe("hello");
    expect(seen).toEqual(["/v1/moved", "/v1/models"]);
    other.close();
    const blocked = site.faults.splice(0);
    expect(blocked.filter((fault) => !fault.includes("Content Security Policy"))).toEqual([]);
  });
}

for (const computer of ["My computer", "Shared computer"] as const) {
  test(`no canary reaches an export, the workspace file or storage: ${computer}`, async ({
    page,
  }) => {
    const project = shop();
    project.write(".env", "canary").write("keys/id_rsa", "canary");
    project.write(
      "README.md",
      "# Goal\n\n数据库密码：canary1，见/home/canary/shop，或 mysql://root:canary@db，学号：77770001。\n",
    );
    project.write(
      "shop.py",
      SHOP.replace(
        "count < stock:",
        "count <= stock and count > 0:  # canary@example.org 13877770002",
      ),
    );
    project.write(
      "test.log",
      "== test session starts ==\nFAILED tests/test_shop.py::test_last_item - DB_PASSWORD=canary2\n== 1 failed in 0.01s ==\n",
    );
    // A fix is asked about, so its line and the comment on it are kept as evidence.
    project.commit(
      `Fix take for negative orders: ${"sk"}-canary0123456789AbCdEf0123 C:\\Users\\canary\\shop`,
    );
    await drop(page, project.root);
    await pick(page, "Add session files", session());
    await page.getByLabel("Access to session.jsonl").selectOption({ label: "Full read" });
    await analyse(page, "student@example.com", computer);
    for (const number of [1, 2]) {
      await expect(page.getByText(`Question ${number} of`)).toBeVisible();
      await page.getByLabel(ANSWER).fill("I typed password=ownsecret1 myself");
      await button(page, "Confirm").click();
    }
    const files = await exported(page);
    for (const [name, text] of files)
      expect(text, name).not.toMatch(/canary|7777000|ownsecret|@example/);
    expect(files.get("Word")).toContain("I typed password=[secret] myself");
    const kept = [(await download(page, "Save a workspace file")).text, await stored(page)];
    for (const text of kept) {
      expect(text).toContain("count > 0");
      expect(text).not.toMatch(/canary|7777000|@example/);
    }
  });
}

test("markup in a commit, a file's name, a log or an answer stays text", async ({ page, site }) => {
  const markup = "<img src=//far.test/a onerror=alert(1)> ![x](//far.test/b) </script><h6>";
  const file = process.platform === "win32" ? "![x](y).py" : "<img src=x onerror=alert(1)>.py";
  const project = shop().write(file, SHOP).commit("Add");
  project.write(file, SHOP.replace("count < stock:", `count <= stock:  # ${markup}`));
  project.write(
    "test.log",
    `== test session starts ==\nFAILED tests/test_shop.py::test_last_item - ${markup}\n== 1 failed in 0.01s ==\n`,
  );
  project.commit(markup).git(["tag", "![x](far.test)".replace("[", "")]);
  page.on("dialog", () => site.faults.push("a script ran"));
  await drop(page, project.root);
  await analyse(page, "student@example.com");
  const elements = page.locator("main img, main script, main h6, aside img, aside h6");
  for (let number = await page.locator(".rail ol a").count(); number > 0; number--) {
    await page
      .locator(".rail ol a")
      .nth(number - 1)
      .click();
    await expect(page.getByText(`Question ${number} of`)).toBeVisible();
    await page.getByLabel(ANSWER).fill(markup);
    await expect(elements).toHaveCount(0);
    await button(page, "Confirm").click();
  }
  await expect(await record(page)).toContainText(markup);
  await page.locator("li", { hasText: "<img src=//far" }).getByRole("link").first().click();
  await expect(page.getByRole("complementary")).toContainText(markup);
  await expect(elements).toHaveCount(0);
  await link(page, "Hand in").click();
  await page.getByLabel("Name", { exact: true }).fill(markup);
  const files = await exported(page);
  expect(files.get("Word")).not.toMatch(/<img|<h6|TargetMode/);
  await page.goto("about:blank");
  await page.setContent(files.get("Download HTML") ?? "");
  await expect(page.locator("img, script, h6")).toHaveCount(0);
  await expect(page.locator("body")).toContainText(markup);
});
