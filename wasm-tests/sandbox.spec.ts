// What the sandbox stops, and what it finds out about a function.
import type { Page } from "@playwright/test";
import { kind, type Ran, sandboxed, study } from "./learning.js";
import { goTo } from "./mapped.js";
import { Project } from "./project.js";
import { expect, host, test } from "./site.js";
import { button, link } from "./student.js";

function python(page: Page, body: string, cases: string[]): Promise<Ran> {
  const pieces = [{ name: "f", line: 1, code: `def f(x):\n${body.replace(/^/gm, "    ")}` }];
  return sandboxed(page, true, JSON.stringify({ name: "f", modules: [], pieces, cases }));
}

function reports({ reports }: Ran): { returned?: string; varies?: boolean; is_long?: boolean }[] {
  return reports.map((it) => JSON.parse(it));
}

test("an endless loop and a memory hog are stopped, and the page goes on", async ({ page }) => {
  const project = new Project()
    .write("spin.js", "export function spin(n) {\n  const m = n * 2;\n  for (;;) {}\n}\n")
    .write(
      "hog.js",
      "export function hog(n) {\n  const all = [n * 2];\n  while (all.push(new Array(1e5).fill(n))) {}\n}\n",
    )
    .write(
      "spin.py",
      "def power(n):\n    m = abs(n) + 9\n    return sum(range(m ** 9)) + m ** m ** m\n",
    )
    .write("fine.js", "export function double(n) {\n  const m = n * 2;\n  return m;\n}\n");
  await study(page, project.commit("Start").root);
  await link(page, "Exercises").click();
  for (const name of ["spin", "hog", "power", "double"]) {
    await goTo(page, `${name}${name === "spin" || name === "hog" ? ".js" : ""}`);
    await expect(page.locator(".learn > header")).toContainText(name);
    await kind(page, "Predict the output");
    await button(page, "Run it and ask me").click();
    await expect(page.locator(".talking")).toContainText(
      name === "double" ? "What is the result of double" : "was stopped",
    );
    await expect(page.locator("iframe")).toHaveCount(0);
  }
  await expect.poll(async () => page.workers().length).toBe(2);
});

test("Python's memory ends at 256 MiB", async ({ page }) => {
  const body =
    "try:\n    return len(bytearray(x << 20)) >> 20\nexcept MemoryError:\n    return 'full'";
  const [less, more, after] = reports(await python(page, body, ["100", "256", "1"]));
  expect([less?.returned, more, after?.returned]).toEqual(["100", { is_long: true }, "1"]);
});

test("code that gets past the filter finds no network, storage or page", async ({ page, site }) => {
  const requests: string[] = [];
  const server = await host((request, response) => {
    requests.push(request.url ?? "");
    response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
  });
  const other = `http://127.0.0.1:${server.port}/`;
  const attempts = [
    `fetch("${other}")`,
    `fetch("${site.address}")`,
    `importScripts("${other}")`,
    `new Promise((done, failed) => Object.assign(new WebSocket("${other.replace("http", "ws")}"), { onopen: done, onerror: failed }))`,
    `indexedDB.open("learntrace")`,
    `caches.keys()`,
    `navigator.storage.getDirectory()`,
    `localStorage.length`,
    `parent.document.title`,
    `new Function("return 1")()`,
  ];
  const trying = (code: string): string =>
    `await (async () => ${code})().then(() => postMessage("reached"), () => postMessage("refused"));`;
  const job = `(async () => { postMessage({ ready: true }); ${[...attempts, "1"].map(trying).join("")} postMessage({ finished: true }); })();`;
  expect(await sandboxed(page, false, job)).toEqual({
    reports: [...attempts.map(() => "refused"), "reached"],
    end: "finished",
  });

  const body = `import js\ntry:\n    if x == 0:\n        request = js.XMLHttpRequest.new()\n        request.open("GET", "${other}", False)\n        request.send()\n    elif x == 1:\n        js.indexedDB.open("learntrace")\n    return "reached"\nexcept Exception:\n    return "refused"`;
  expect(reports(await python(page, body, ["0", "1", "2"])).map((it) => it.returned)).toEqual([
    "'refused'",
    "'refused'",
    "'reached'",
  ]);
  expect(requests).toEqual([]);
  server.close();
  site.faults.splice(
    0,
    Infinity,
    ...site.faults.filter((it) => !it.includes("Content Security Policy") && it !== other),
  );
  await expect(button(page, "Try the demo")).toBeEnabled();
});

test("a result that depends on set order, earlier calls or the word size is found out", async ({
  page,
}) => {
  const ways = [
    "list({3, 1, 2})",
    "set([1, 2]).pop()",
    "''.join(set('ab') | {'c'})",
    "[it for it in {1: 0, 2: 0}.keys() & {1, 2}]",
    "f.__dict__.setdefault('n', []).append(1) or len(f.n)",
    "sorted({3, 1, 2})",
    "[len(set('aab')), 2 in {1, 2}, {2, 1}]",
    "len(range(1 << 40))",
  ];
  const body = ways.map((it, at) => `if x == ${at}: return ${it}`).join("\n");
  const found = reports(
    await python(
      page,
      body,
      ways.map((_, at) => `${at}`),
    ),
  );
  expect(found.map((it) => it.varies ?? "unused")).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
    false,
    "unused",
  ]);
  const counter =
    "examine(() => { let calls = 0; return (n) => n && ++calls; }, [() => [0], () => [1]]);";
  expect(reports(await sandboxed(page, false, counter)).map((it) => it.varies)).toEqual([
    false,
    true,
  ]);
});
