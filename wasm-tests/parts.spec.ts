// A grammar and the PDF reader are loaded only for a project that needs them.

import { copyFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { box, map } from "./mapped.js";
import { Project, SHOP, shop } from "./project.js";
import { DIST, expect, test } from "./site.js";
import { analyse, button, download, drop, heading, link, notice, record, say } from "./student.js";
import { seat, toDesk } from "./teacher.js";

test.use({ visits: false });

const PARTS = readdirSync(DIST).filter((name) => name.startsWith("part-"));
const REPORT = "Count every shelf before the shop opens";

/** For each grammar, a file with one function, which is named after its ending. */
const PROGRAMS: Record<string, string> = {
  py: "def in_py():\n    return 1\n",
  js: "function in_js() { return 1; }\n",
  ts: "function in_ts(): number { return 1; }\n",
  tsx: "function in_tsx() { return <b />; }\n",
  java: "class Shop { int in_java() { return 1; } }\n",
  c: "int main() { return in_c(); }\nint in_c() { return 1; }\n",
  cpp: "int in_cpp() { return 1; }\n",
  go: "package shop\nfunc in_go() int { return 1 }\n",
  rs: "fn in_rs() -> u8 { 1 }\n",
  cs: "class Shop { int in_cs() => 1; }\n",
  kt: "fun in_kt() = 1\n",
  swift: "func in_swift() -> Int { 1 }\n",
  dart: "int in_dart() => 1;\n",
  php: "<?php function in_php() { return 1; }\n",
  r: "in_r <- function() 1\n",
  m: "function in_m()\nend\n",
};

function pdf(): string {
  const content = `BT /F 18 Tf 72 740 Td (Goal) Tj /F 11 Tf 0 -30 Td (${REPORT}.) Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F 5 0 R >> >> >>",
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
  ];
  let [file, rows] = ["%PDF-1.7\n", "0000000000 65535 f \n"];
  for (const [index, object] of objects.entries()) {
    rows += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${file}xref\n0 6\n${rows}trailer\n<< /Size 6 /Root 1 0 R >>\nstartxref\n${file.length}\n%%EOF\n`;
}

function withReport(): Project {
  return new Project().write("shop.py", SHOP).write("report.pdf", pdf()).commit("Open shop");
}

/** The names of the parts that the page asks for from now on. */
function fetched(page: Page): string[] {
  const names: string[] = [];
  page.on("request", (it) => names.push(...(it.url().match(/(?<=\/part-)\w+/) ?? [])));
  return names;
}

test.describe("with no offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("a Python project fetches no other grammar and no PDF reader", async ({ page, site }) => {
    const names = fetched(page);
    await page.goto(site.address);
    await drop(page, shop().root);
    await analyse(page, "student@example.com");
    await expect(heading(page)).toContainText("test_last_item");
    await link(page, "Study").click();
    await expect(link(page, "Lessons")).toBeVisible();
    expect(names).toEqual(["python"]);
  });

  test("a language that only the history holds is loaded on the way", async ({ page, site }) => {
    const project = shop();
    for (const sign of ["<", "<="]) {
      const text = `class Shop { boolean has(int count) { return count ${sign} 3; } }\n`;
      project.write("Shop.java", text).commit("Try Java");
    }
    rmSync(join(project.root, "Shop.java"));
    const names = fetched(page);
    await page.goto(site.address);
    await drop(page, project.commit("Drop Java").root);
    await analyse(page, "student@example.com");
    await expect(heading(page)).toContainText("test_last_item");
    expect(names).toEqual(["python", "java"]);
  });

  for (const [part, broken, code] of [
    ["python", null, "page-grammar-unloaded"],
    ["pdf", "not WebAssembly", "page-pdf-unloaded"],
  ] as const) {
    test(`a failure to load ${part} is told, and the next try loads it`, async ({ page, site }) => {
      site.extras.set(PARTS.find((it) => it.startsWith(`part-${part}-`)) ?? "", broken);
      await page.goto(site.address);
      await drop(page, withReport().root);
      await button(page, "Continue").click();
      await button(page, "Read and find questions").click();
      await say(page);
      await expect(notice(page, code)).toBeVisible();
      site.extras.clear();
      await button(page, "Read and find questions").click();
      await say(page);
      await expect(await record(page)).toContainText(REPORT);
    });
  }
});

for (const place of ["the site after one visit", "the single file"]) {
  test(`in ${place}, every part works offline`, async ({ context, page, site }) => {
    const others = ["pdf", "teaching", "roster", "office", "import"];
    expect(Object.keys(PROGRAMS).length + others.length).toBe(PARTS.length);
    const project = withReport();
    for (const [ending, text] of Object.entries(PROGRAMS)) project.write(`a.${ending}`, text);
    let { address } = site;
    if (place === "the single file") {
      const file = test.info().outputPath("learntrace.html");
      copyFileSync(join(DIST, "learntrace.html"), file);
      address = pathToFileURL(file).href;
      site.allowed.push(address);
    } else {
      await page.goto(address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    }
    site.close();
    await page.goto("about:blank");
    await context.setOffline(true);
    await page.goto(address);
    await map(page, project.commit("Add the rest").root);
    await expect(box(page, "main")).toBeVisible();
    await page.keyboard.press("Control+p");
    for (const ending of Object.keys(PROGRAMS)) {
      await page
        .getByRole("combobox", { name: "A file, a function or a class" })
        .fill(`in_${ending}`);
      await expect(page.getByRole("listbox").getByRole("option").first()).toContainText(
        `in_${ending}`,
      );
    }
    await page.keyboard.press("Escape");
    await expect(await record(page)).toContainText(REPORT);
    await toDesk(page);
    await button(page, "Try a demo class").click();
    await expect(seat(page, "Student E")).toContainText("Handed in nothing");
    expect((await download(page, "Export to Excel")).text).toMatch(/^PK/);
  });
}
