// Every test gets the built page under a sub-path, and fails on any request to another origin.

import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";

export const DIST = join(import.meta.dirname, "../dist");

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const SUB_PATH = "/courses/cs101/";

export type Host = { port: number; close: () => void };

export type Site = Host & {
  address: string;
  /** Served beside the page's own files or in their place, by name. `null` is gone. */
  extras: Map<string, string | null>;
  /** What the page may request, by how an address begins. */
  allowed: string[];
  /** What will fail the test. */
  faults: string[];
  /** The page in a browser that shares nothing with the first. */
  otherComputer: () => Promise<Page>;
};

export async function host(listener: RequestListener): Promise<Host> {
  const server = createServer(listener);
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const close = (): void => {
    server.closeAllConnections();
    server.close();
  };
  return { port: (server.address() as AddressInfo).port, close };
}

export const test = base.extend<{ site: Site; visits: boolean }>({
  /** Whether the test begins on the site's first screen. */
  visits: [true, { option: true }],
  site: [
    async ({ browser, context, page, visits }, use) => {
      const extras = new Map<string, string | null>();
      const server = await host(async (request, response) => {
        const path = new URL(request.url ?? "", "http://site").pathname;
        const name = path === SUB_PATH ? "index.html" : basename(path);
        const built = await readFile(join(DIST, name)).catch(() => null);
        const body = !path.startsWith(SUB_PATH)
          ? null
          : extras.has(name)
            ? extras.get(name)
            : built;
        response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "" });
        response.end(body);
      });
      const origin = `http://127.0.0.1:${server.port}`;
      const address = origin + SUB_PATH;
      const [allowed, faults]: [string[], string[]] = [[`${origin}/`, "blob:", "data:"], []];
      const watch = (watched: BrowserContext): void => {
        watched.on("request", (request) => {
          if (!allowed.some((start) => request.url().startsWith(start))) faults.push(request.url());
        });
        watched.on("weberror", (error) => faults.push(String(error.error())));
        watched.on("console", (message) => {
          if (message.text().includes("Content Security Policy")) faults.push(message.text());
        });
      };
      const others: BrowserContext[] = [];
      const otherComputer = async (): Promise<Page> => {
        const other = await browser.newContext();
        others.push(other);
        watch(other);
        const opened = await other.newPage();
        await opened.goto(address);
        return opened;
      };
      watch(context);
      if (visits) await page.goto(address);
      await use({ ...server, address, extras, allowed, faults, otherComputer });
      await Promise.all(others.map((other) => other.close()));
      server.close();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
