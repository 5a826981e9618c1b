// Safari's engine as Linux packages it, over plain WebDriver. It is not Safari itself.

import { spawn } from "node:child_process";
import { shop } from "./project.js";
import { expect, host, test } from "./site.js";

const WORDS = "The last item could not be sold";
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

test.use({ visits: false });
test.skip(process.platform !== "linux", "WebKitGTK's driver is packaged for Linux alone");

test("WebKit turns a zip into a hand-in", async ({ site }) => {
  const { port, close } = await host(() => {});
  close();
  const home = test.info().outputPath("home");
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // A container gives WebKit's own sandbox no namespaces.
    env: {
      ...process.env,
      HOME: home,
      LANGUAGE: "en",
      WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    },
  });
  let session = "";
  const send = async <T>(path: string, body: object = {}): Promise<T> => {
    const address = `http://127.0.0.1:${port}/session${session}${path}`;
    const reply = await fetch(address, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  const run = <T>(script: string): Promise<T> => send("/execute/sync", { script, args: [] });
  const act = (xpath: string, action: string, body?: object): Promise<void> =>
    expect(async () => {
      const found = await send<Record<string, string>>("/element", {
        using: "xpath",
        value: xpath,
      });
      // The driver does not scroll to what is partly in view.
      const script = `arguments[0].scrollIntoView({ block: 'center' });
        window.isHit = false;
        arguments[0].addEventListener('click', () => { window.isHit = true; });`;
      await send("/execute/sync", { script, args: [found] });
      await send(`/element/${found[ELEMENT]}/${action}`, body);
      // It clicks where the element was, and does not notice if that has since moved.
      if (action === "click") expect(await run("return window.isHit")).toBe(true);
    }).toPass({ timeout: 60_000 });
  const click = (tag: string, text: string): Promise<void> =>
    act(`//${tag}[contains(., "${text}")]`, "click");
  try {
    await expect(async () => {
      session = `/${(await send<{ sessionId: string }>("", { capabilities: {} })).sessionId}`;
    }).toPass({ timeout: 60_000 });
    await send("/url", { url: site.address });
    await act('//input[@name="page-open-zip"]', "value", { text: shop().zip() });
    await click("button", "Continue");
    await click("button", "Read and find questions");
    await click("button", "My computer");
    await click("a", "Answer the questions");
    await act('//*[@class="answer"]//textarea', "value", { text: WORDS });
    await click("button", "Confirm");
    await click("a", "Hand in");
    await send("/refresh");
    await act('//*[@class="pages"][contains(., "It prints on")]', "click");
    // The driver has no way to a download, so the file is read as the page offers it.
    await run(
      "const make = URL.createObjectURL; URL.createObjectURL = (it) => (it.text().then((text) => { window.offered = text; }), make(it));",
    );
    await click("button", "Download HTML");
    await expect.poll(() => run<string>("return window.offered ?? ''")).toContain(WORDS);
    expect(await run("return window.offered")).toContain("count &lt;= stock");
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
});
