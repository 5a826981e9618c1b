import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { learntrace, Project, shop } from "./project.js";
import { expect, test } from "./site.js";
import { stored } from "./stores.js";
import { analyse, button, download, drop, link, printedPages } from "./student.js";
import { dropClass, seat, setAssignment } from "./teacher.js";

test("a brief from the form reaches a student by link, and the export warns of it", async ({
  page,
  site,
}) => {
  await setAssignment(page);
  await page.getByLabel("Course", { exact: true }).fill("CS101");
  await page.getByLabel("rule on AI use").fill("Declare <all> use.");
  await page.getByLabel("Extra questions").fill("Which bug took longest?");
  await page.getByLabel("Use of AI", { exact: true }).check();
  site.extras.set("brief.json", (await download(page, "Download the brief")).text);

  await page.goto(`${site.address}?brief=http://other.invalid/brief.json`);
  await expect(page.locator("[data-code=page-brief-elsewhere]")).toBeVisible();
  await page.goto(`${site.address}?brief=brief.json`);
  await expect(page.getByText("Declare <all> use.")).toBeVisible();
  await drop(page, shop().root);
  await analyse(page, "student@example.com");
  await link(page, "Hand in").click();
  await expect(page.getByText("The course requires “Use of AI”")).toBeVisible();
  await expect(page.getByText("The course asks “Which bug took longest?”")).toBeVisible();
});

test("a starting point fills the form, which names a slip and ends in a paragraph", async ({
  page,
  site,
}) => {
  await setAssignment(page);
  await button(page, "A team project").click();
  await page.getByLabel("Course", { exact: true }).fill("CS101");
  await page.getByLabel("Page limit").fill("four");
  await page.keyboard.press("Tab");
  await expect(page.getByText("must be a whole number from 1 to 100")).toBeVisible();
  await page.getByLabel("Page limit").fill("4");
  await expect(page.locator(".brief")).toContainText("At most 4 pages");
  await expect(page.getByLabel("A paragraph for the course site")).toHaveValue(
    new RegExp(site.address),
  );
  const brief = JSON.parse((await download(page, "Download the brief")).text);
  expect(brief).toMatchObject({ course: "CS101", page_limit: 4 });
  expect(brief.required_sections).toContain("ai_use");
});

/** A team, Word alone, no `.git`, a RAR, an edited record, and Gus, who is only on the roster. */
function mixedClass(): string[] {
  const [project, moodle] = [shop(), new Project("moodle")];
  const handIn = (name: string, number: string, words: string, ending: string): Buffer => {
    const out = test.info().outputPath(name);
    learntrace("run", project.root, "--out", out, "--yes", "--author", "Student");
    const archive = readFileSync(join(out, ".learntrace/archive-records.json"), "utf8");
    const answer = { decision: "confirmed", student_statement: words };
    const confirmations = [{ candidate_id: JSON.parse(archive).candidates[0].id, ...answer }];
    const statements = Object.entries({ name, student_number: number, reflection: words }).map(
      ([field, words]) => ({ field, words }),
    );
    const answers = join(out, "answers.json");
    writeFileSync(answers, JSON.stringify({ confirmations, statements }));
    learntrace("run", project.root, "--out", out, "--confirmations", answers, "--hand-in");
    return readFileSync(
      join(out, readdirSync(out).find((it) => it.startsWith(number) && it.endsWith(ending)) ?? ""),
    );
  };
  const zip = readFileSync(project.zip());
  const submit = (who: string, files: Record<string, string | Buffer>): void => {
    for (const [name, content] of Object.entries(files))
      moodle.write(`${who}_assignsubmission_file/${name}`, content);
  };
  const sold = "The last item could not be sold. <img src=x onerror=alert(1)>";
  submit("王安_1", {
    "r.html": handIn("王安", "002026000000000001", sold, "html"),
    "shop.zip": zip,
  });
  submit("Bo_2", { "r.md": handIn("Bo", "2002", "I wrote the test.", "md") });
  submit("Cy_3", { "r.docx": handIn("Cy", "2003", "asdf", "docx"), "shop.zip": zip });
  submit("Di_4", {
    "r.html": handIn("Di", "2004", "No history.", "html"),
    "shop/shop.py": project.read("shop.py"),
  });
  submit("Ed_5", { "all.rar": "Rar!" });
  const edited = handIn("Flo", "2006", "=1+1", "html")
    .toString()
    .replace("count &lt;= stock:", "count &gt; stock:");
  submit("Flo_6", { "r.html": edited, "shop.zip": zip });
  const papers = new Project("papers")
    .write(
      "roster.csv",
      "\uFEFF姓名,学号\r\n王安,002026000000000001\r\nBo,2002\r\nCy,2003\r\nDi,2004\r\nEd,2005\r\nFlo,2006\r\nGus,2007\r\n",
    )
    .write(
      "brief.json",
      JSON.stringify({ learntrace_brief: 1, course: "CS101", required_sections: ["reflection"] }),
    );
  return [moodle.zip(), join(papers.root, "roster.csv"), join(papers.root, "brief.json")];
}

test("a mixed class goes from the drop through reading and notes to the export and the orals", async ({
  page,
  site,
}) => {
  const dropped = mixedClass();
  await dropClass(page, dropped);
  const student = page.locator(".student");
  await expect(
    page.getByText("Handed in: 5. Nothing from: 1. No record to read: 1."),
  ).toBeVisible();
  await expect(seat(page, "Gus")).toContainText("Handed in nothing");
  await expect(seat(page, "Flo")).toContainText("1 not borne out");
  for (const [name, sign] of [
    ["Flo", "count > stock"],
    ["Ed 2005", "RAR"],
    ["Di", "has no .git folder"],
    ["Cy", "None is changed or missing"],
  ] as const) {
    await seat(page, name).click();
    await expect(student).toContainText(sign);
  }
  await expect(student.getByRole("row", { name: "Reflection" })).toHaveText(/1 word\s*asdf/);

  await seat(page, "Bo").click();
  await student.locator(".pairing summary").click();
  await page
    .getByLabel("Choose the project")
    .selectOption({ label: "王安_1_assignsubmission_file/shop.zip" });
  await expect(student).toContainText("Shares this project with 王安");
  await expect(seat(page, "王安")).toContainText("Team 1");
  await seat(page, "王安").click();
  await expect(student.locator(".words").first()).toContainText("<img src=x");
  await student.locator("[data-topic=decisions] button.cite").last().click();
  await expect(student.locator(".opened")).toContainText("From the student’s project");

  await seat(page, "Bo").click();
  await page.getByLabel("Your private note").fill("Ask about the test");
  await page.keyboard.press("Control+Enter");
  await expect(student.getByRole("heading", { level: 2 })).toContainText("Cy");
  await page.keyboard.press("n");
  await expect(page.getByRole("img", { name: "Read", exact: true })).toHaveCount(2);
  const [notes, notesFile] = [
    await download(page, "Save my notes"),
    test.info().outputPath("notes.json"),
  ];
  writeFileSync(notesFile, notes.text);

  await page.reload();
  await expect(page.getByText(/Your notes on 2 hand-ins/)).toBeVisible();
  await drop(page, dropped.slice(0, 1));
  await expect(seat(page, "Gus")).toContainText("Handed in nothing");
  await page.getByLabel("Sort by").selectOption({ label: "Needs a look first" });
  await expect(page.locator(".classroom > nav li")).toContainText(["Flo", "Ed", "Di", "Gus"]);
  const lab = await site.otherComputer();
  await dropClass(lab, [...dropped, notesFile]);
  for (const computer of [page, lab]) {
    await seat(computer, "Bo").click();
    await expect(computer.getByLabel("Your private note")).toHaveValue("Ask about the test");
    await expect(seat(computer, "Bo")).toContainText("Team 1");
  }

  await link(page, "Across the class").click();
  await expect(page.locator(".answers > li")).toHaveCount(5);
  await expect(page.locator(".answers > li", { hasText: "Cy" })).toContainText("asdf");
  const book = unzipSync(readFileSync((await download(page, "Export to Excel")).path));
  const cells = Object.values(book)
    .map((it) => strFromU8(it))
    .join();
  for (const text of ["王安", ">002026000000000001<", "Ask about the test", ">=1+1<"])
    expect(cells).toContain(text);
  expect(cells).not.toContain("<f>");

  await link(page, "Orals").click();
  await button(page, "Make 5 orals").click();
  const pack = await download(page, "Download HTML");
  expect(pack.text).toContain("I wrote the test.");
  expect(pack.text).not.toContain("<img");
  expect(await printedPages(page)).toBe(5);
});

for (const [language, labels] of Object.entries({
  en: ["For teachers", "Try a demo class", "Orals", "Make 4 orals", "Download HTML"],
  zh: ["我是老师", "看看示例班级", "口试", "生成 4 份口试提纲", "下载 HTML"],
})) {
  test(`the demo class has a team, one edited record and one absence, in ${language}`, async ({
    page,
  }) => {
    const [teachers = "", demo = "", orals = "", make = "", save = ""] = labels;
    if (language === "zh") await button(page, "中文").click();
    await link(page, teachers).click();
    await button(page, demo).click();
    await expect(button(page, "CSV")).toBeEnabled();
    await expect(page.locator(".classroom > nav li")).toHaveCount(5);
    await expect(page.locator(".classroom > nav .tag")).toHaveCount(2);
    const rows = (await download(page, "CSV")).text.split("\r\n").slice(1, -1);
    const faults = rows.map((it) => /,"\d+","(\d+)","0","0",/.exec(it)?.[1]);
    expect(faults.sort()).toEqual(["0", "0", "0", "1", undefined]);
    await link(page, orals).click();
    await button(page, make).click();
    await expect(button(page, save)).toBeVisible();
    expect(await printedPages(page)).toBe(4);
    expect(await stored(page)).not.toMatch(/2026000/);
  });
}
