// A notebook is shown as its cells, and never as the JSON that it is saved as.

import { goTo, map, program } from "./mapped.js";
import { expect, test } from "./site.js";
import { link } from "./student.js";

const CELLS = [
  { cell_type: "markdown", source: ["The <b>mean</b> of two."] },
  {
    cell_type: "code",
    source: ["def mean(xs):\n", "    return sum(xs) / len(xs)\n", "mean([1, 2])"],
    outputs: [{ data: { "text/plain": ["1.5"] } }, { data: { "image/png": "A".repeat(5 << 20) } }],
  },
];

test("a notebook with a large picture is read as cells with their output", async ({
  page,
  site,
}) => {
  const project = program().write("lab.ipynb", JSON.stringify({ cells: CELLS }));
  await page.goto(site.address);
  await map(page, project.commit("Add the lab").root);
  await goTo(page, "mean");
  await link(page, "Source").click();
  await expect(page.locator(".viewer .cell-heading")).toHaveText(["Text cell", "Code cell"]);
  await expect(page.locator(".viewer .cell-prose")).toHaveText("The <b>mean</b> of two.");
  await expect(page.locator(".viewer .keyword")).toHaveText(["def", "return"]);
  await expect(page.locator(".viewer .cell-output")).toHaveText(["1.5", "[image/png]"]);
});
