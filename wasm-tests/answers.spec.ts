// The sandbox's answers against real `python3` and `node`, which run the code as it is written in the
// project. `PROJECTS` names more folders to check, with commas between them.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Exercise, library, linesOf, listing, type Ran, sandboxed } from "./learning.js";
import { Project } from "./project.js";
import { expect, test } from "./site.js";

const PYTHON = `import math
from collections import Counter
from fees import fee

class Empty(Exception):
    pass

def commonest(words: list[str]) -> tuple[str, int]:
    if not words:
        raise Empty()
    return Counter(word.lower() for word in words).most_common(1)[0]

def bubble(items):
    for end in range(len(items) - 1, 0, -1):
        for at in range(end):
            if items[at] > items[at + 1]:
                items[at], items[at + 1] = items[at + 1], items[at]

def stairs(n):
    for row in range(1, n % 4 + 2):
        print("#" * row, math.isqrt(row), fee(row * 3), sep="-")
`;
const SCRIPT = `const BRACKETS: Record<string, string> = { "(": ")", "[": "]" };
export const depth = (text: string, most?: number): number => {
  const open: string[] = []
  for (const mark of text)
    if (BRACKETS[mark]) open.push(BRACKETS[mark]!)
    else if (mark === open.at(-1)) open.pop()
  if (open.length > (most ?? 1)) throw new RangeError("too deep")
  return open.length as number
}
export function tally<T extends number>(values: readonly T[]): Map<T, number> {
  const counts = new Map<T, number>();
  values.forEach((it) => counts.set(it, (counts.get(it) ?? 0) + 1));
  return counts;
}
`;

/** It exits with the reason unless the call does what the exercise says. */
function python(code: string, { name, run }: Exercise): string {
  return `from __future__ import annotations
${code}
import contextlib as _c, io as _io, json as _j
_run, _given, _out = _j.loads(${JSON.stringify(JSON.stringify(run))}), [${run?.arguments}], _io.StringIO()
try:
    with _c.redirect_stdout(_out):
        _got = ${name}(*_given)
except Exception as _error:
    assert _run["raised"] and type(_error).__name__ == _run["answer"], repr(_error)
else:
    assert not _run["raised"], _got
    if _run["asked"] == "printed":
        assert _out.getvalue().rstrip() == _run["answer"], _out.getvalue()
    else:
        _got = _got if _run["asked"] == "returned" else _given[0]
        assert _got == __import__("ast").literal_eval(_run["answer"]), _got
`;
}

function script(code: string, { name, run }: Exercise): string {
  const pairs = (_: string, inside: string): string =>
    `new Map([${inside && `[${inside.replace(/, (?=("[^"]*"|[\w.-]+) =>)/g, "], [").replaceAll(" =>", ",")}]`}])`;
  const value =
    run?.raised || run?.asked === "printed"
      ? JSON.stringify(run.answer)
      : run?.answer.replace(/Set \{(.*?)\}/g, "new Set([$1])").replace(/Map \{(.*?)\}/g, pairs);
  return `${code.replace(/^export default /gm, "")}
import _assert from "node:assert"; import { format as _format } from "node:util";
const [_given, _printed]: any[] = [[${run?.arguments}], []];
console.log = console.info = (...items) => _printed.push(_format(...items));
const _plain = (it: any): any => (it === 0 ? 0 : Array.isArray(it) ? Array.from(it, _plain) : it);
let _got: any;
try {
  _got = { returned: ${name}(..._given), changed: _given[0], printed: _printed.join("\\n").trimEnd() }["${run?.asked}"];
} catch (error) {
  _got = { raised: error.constructor.name };
}
_assert.deepStrictEqual(_plain(_got), ${run?.raised ? `{ raised: ${value} }` : value});
`;
}

for (const given of ["", ...(process.env.PROJECTS?.split(",") ?? [])]) {
  test(`predicted outputs are those of python3 and node ${given}`, async ({ page }) => {
    test.setTimeout(given ? 0 : 300_000);
    const root = given || library().write("more.py", PYTHON).write("more.ts", SCRIPT).root;
    const runs: Record<string, Ran> = {};
    const { jobs } = listing(root);
    for (const { id, job } of jobs) runs[id] = await sandboxed(page, job.is_python, job.text);
    const scratch = new Project("checks").write("runs.json", JSON.stringify(runs));
    const exercises = listing(root, "--runs", join(scratch.root, "runs.json")).exercises.filter(
      (it) => it.run,
    );

    const checks = exercises.map((it, at) => {
      // What is imported comes first, in place of its import.
      const places = it.code.toSorted(
        (a, b) => Number(a.path === it.path) - Number(b.path === it.path),
      );
      const code = places.map((place) => linesOf(root, place)).join("\n");
      const isPython = it.path.endsWith(".py");
      scratch.write(
        `check${at}.${isPython ? "py" : "mts"}`,
        (isPython ? python : script)(code, it),
      );
      return {
        exercise: it,
        line: isPython ? ["python3", `check${at}.py`] : [process.execPath, `check${at}.mjs`],
      };
    });
    const options = { cwd: scratch.root, stdio: "pipe" } as const;
    if (checks.some((it) => it.line[0] !== "python3")) {
      scratch.write(
        "tsconfig.json",
        JSON.stringify({
          compilerOptions: { noCheck: true, target: "es2023", module: "nodenext" },
        }),
      );
      execFileSync(
        process.execPath,
        [join(import.meta.dirname, "node_modules/typescript/bin/tsc")],
        options,
      );
    }
    const differences = checks.flatMap(({ exercise, line: [program = "", file = ""] }) => {
      try {
        execFileSync(program, [file], options);
        return [];
      } catch (error) {
        return [`${exercise.path} ${exercise.question} ${exercise.run?.answer}: ${error}`];
      }
    });
    const names = new Set(exercises.map((it) => `${it.path} ${it.name}`));
    console.log(
      `${exercises.length} exercises on ${names.size} of ${jobs.length} functions, ${differences.length} different`,
    );
    expect(differences).toEqual([]);
    if (given) return;
    expect(names.size).toBe(7);
    expect(
      new Set(exercises.map((it) => (it.run?.raised ? it.run.answer : it.run?.asked))),
    ).toEqual(new Set(["returned", "printed", "changed", "ValueError", "Empty", "RangeError"]));
  });
}
