// The built page in a browser that has never seen it, with a watch on what its engine is asked.
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { host, DIST as OWN } from "../site.js";
import { worker } from "../student.js";

const DIST = process.env.DIST ?? OWN;
/** Where to write the last run's trace, for Chromium's Performance panel. */
const PROFILE = process.env.BENCH_PROFILE;
const TRACED = ["devtools.timeline", "toplevel", "disabled-by-default-v8.cpu_profiler"];
const TYPES: Record<string, string> = { html: "text/html", js: "text/javascript", css: "text/css" };

type Watch = {
  requests: [name: string, millis: number, start: number][];
  longest: number;
  started: { screen?: number; engine?: number };
};

/** Runs in the page, before anything else does. */
function watch(): void {
  const watched: Watch = { requests: [], longest: 0, started: {} };
  Object.assign(window, { watched });
  new PerformanceObserver((tasks) => {
    watched.longest = Math.max(watched.longest, ...tasks.getEntries().map((it) => it.duration));
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.querySelector("main h1")) watched.started.screen ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (this: Worker, message: unknown): void {
    const [envelope, bytes] = Array.isArray(message) ? message : [];
    if (envelope instanceof WebAssembly.Module) watched.started.engine ??= performance.now();
    const ticket = envelope?.Ask?.ticket;
    const request = ticket ? new TextDecoder().decode(bytes.slice(0, 200)) : "";
    const [, name = ""] = /^\W+(?:Study\W+)?(\w+)/.exec(request) ?? [];
    const start = performance.now();
    const hear = ({ data }: MessageEvent): void => {
      if (data[0]?.Answered?.ticket !== ticket) return;
      watched.requests.push([name, performance.now() - start, start]);
      this.removeEventListener("message", hear);
    };
    if (ticket) this.addEventListener("message", hear);
    postMessage.call(this, message);
  };
}

/** `name` is a file of the build, or `blank` for a page with no policy and no script. */
export async function cold<T>(use: (page: Page) => Promise<T>, name = "index.html"): Promise<T> {
  const server = await host(async (request, response) => {
    const file = basename(request.url ?? "");
    response.setHeader("Content-Type", TYPES[file.split(".")[1] ?? "html"] ?? "");
    response.end(await readFile(join(DIST, file)).catch(() => "<h1>Blank</h1>"));
  });
  const executablePath = process.env.CHROMIUM;
  const browser = await chromium.launch(executablePath ? { executablePath } : {});
  try {
    // A service worker would be fetching the page's files at the same time.
    const page = await browser.newPage({ locale: "en-GB", serviceWorkers: "block" });
    page.setDefaultTimeout(900_000);
    await page.addInitScript(watch);
    await page.goto(`http://127.0.0.1:${server.port}/${name}`);
    if (name === "blank") return await use(page);
    await engineMib(page);
    // Starting up is no part of the work, and nor is the loading of Playwright's own script.
    await page.getByRole("heading", { level: 1 }).waitFor();
    await page.evaluate("new Promise(requestIdleCallback).then(() => { watched.longest = 0; })");
    if (PROFILE) await browser.startTracing(page, { path: PROFILE, categories: TRACED });
    return await use(page).finally(() => PROFILE && browser.stopTracing());
  } finally {
    await browser.close();
    server.close();
  }
}

/** From the page's asking to the reply, for all such requests so far. */
export async function millisOf(page: Page, ...names: string[]): Promise<number> {
  const { requests } = await page.evaluate<Watch>("watched");
  const wanted = requests.filter(([name]) => names.includes(name));
  if (wanted.length === 0) throw new Error(`The page made no request ${names}`);
  return wanted.reduce((sum, [, millis]) => sum + millis, 0);
}

/** From the first request that `step` leads to, until the last reply. */
export async function waited(page: Page, step: () => Promise<void>): Promise<number> {
  const since = await page.evaluate<number>("performance.now()");
  await step();
  const made = (await page.evaluate<Watch>("watched")).requests.filter((it) => it[2] >= since);
  if (made.length === 0) throw new Error("The page made no request");
  const ends = made.map(([, millis, start]) => start + millis);
  return Math.max(...ends) - Math.min(...made.map((it) => it[2]));
}

/** The browser reports no task under 50 ms, which is then given as 0. */
export async function longestTask(page: Page): Promise<number> {
  return (await page.evaluate<Watch>("watched")).longest;
}

/** WebAssembly's memory never shrinks, so this is its peak. It waits for the engine to have started. */
export async function engineMib(page: Page): Promise<number> {
  const engine = await worker(page, "engine");
  for (;;) {
    const bytes = await engine
      .evaluate<number>("wasm_bindgen.initSync().memory.buffer.byteLength")
      .catch(() => 0);
    if (bytes > 0) return bytes / (1 << 20);
    await page.waitForTimeout(50);
  }
}
