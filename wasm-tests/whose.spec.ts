// Whose work the code is: shown with reasons, corrected with a tick, and remembered.

import { renameSync } from "node:fs";
import { Project } from "./project.js";
import { expect, test } from "./site.js";
import { analyse, button, drop, link } from "./student.js";

function looping(name: string): string {
  return `def ${name}(days, rate):
    total = 0
    for day in range(days):
        if total + rate > ${name.length}:
            return total
        total += rate * day
    return total
`;
}

test("a library is set apart with its reason, and a correction holds next time", async ({
  page,
}) => {
  const project = new Project("fees");
  project.write("README.md", "# Fees\n").commit("Start");
  project.write("fees.py", looping("late_fee")).write("app.py", "import fees\n");
  project.write("kit/retry.py", `# Copyright 2011 A Stranger. MIT License.\n${looping("retry")}`);
  project.commit("Add the fees");
  const library = page.getByRole("checkbox", { name: "kit/retry.py" });
  const reopen = async (): Promise<void> => {
    await link(page, "LearnTrace").click();
    await page.reload();
    await drop(page, project.root);
    await button(page, "Continue").click();
  };

  await drop(page, project.root);
  await button(page, "Continue").click();
  await expect(page.locator(".origins li").first()).toContainText("A library");
  await expect(library).not.toBeChecked();
  await button(page, "Read and find questions").click();
  await button(page, "My computer").click();
  await expect(link(page, "Questions")).toBeVisible();
  await expect(page.locator(".built > .rows > li")).toHaveText([/late_fee/]);

  await reopen();
  await library.check();
  await button(page, "Read and find questions").click();
  await expect(page.locator(".built > .rows > li")).toHaveCount(2);
  await reopen();
  await expect(library).toBeChecked();
});

test("the folder's user starts ticked, and a renamed folder shows last time's ticks", async ({
  page,
}) => {
  const project = new Project("fees").write("README.md", "# Fees\n").write("diary.md", "# Diary\n");
  project.write("fees.py", looping("late_fee")).commit("Add the fees");
  project.write("fines.py", looping("fine")).commit("Add the fines", "Mate");
  project.git(["config", "user.email", "student@example.com"]);
  const readme = page.getByRole("checkbox", { name: "README.md" });
  await drop(page, project.root);
  await readme.uncheck();
  await button(page, "Continue").click();
  await expect(page.getByLabel("student@example.com")).toBeChecked();
  await expect(page.getByLabel("mate@example.com")).not.toBeChecked();
  await button(page, "Read and find questions").click();
  await button(page, "My computer").click();
  await expect(page.locator(".built > .rows > li")).toHaveText([/late_fee/]);

  renameSync(project.root, `${project.root}-final`);
  await link(page, "LearnTrace").click();
  await page.reload();
  await drop(page, `${project.root}-final`);
  await expect(page.locator(".recalled")).toContainText("fees");
  await expect(readme).not.toBeChecked();
});

test("an edit of the ignore rules in Study holds for the record too, and after a reload", async ({
  page,
}) => {
  const project = new Project("fees").write("README.md", "# Fees\n").commit("Start");
  project.write("fees.py", looping("late_fee")).commit("Add the fees");
  project.write("fines.py", looping("fine")).commit("Add the fines");
  const questions = page.locator(".rail ol li");
  await drop(page, project.root);
  await analyse(page);
  await expect(questions).toHaveCount(2);

  await link(page, "Study").click();
  await link(page, "Map").click();
  await button(page, "Ignored files").click();
  await page.getByLabel(".learntraceignore").fill("fines.py");
  await button(page, "Apply in this browser").click();
  await expect(page.locator(".tree").getByText("fines.py")).toBeHidden();
  await expect(page.locator(".tree").getByText("fees.py")).toBeVisible();
  await link(page, "Learning record").click();
  await expect(questions).toHaveText([/late_fee/]);

  await link(page, "LearnTrace").click();
  await page.reload();
  await drop(page, project.root);
  await analyse(page);
  await expect(questions).toHaveText([/late_fee/]);
});
