// Real folders on disk, made with real Git, and the command line to compare the page with.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { test } from "@playwright/test";
import { zipSync } from "fflate";

export const SHOP =
  "def take(stock, count):\n    if count < stock:\n        return stock - count\n    return stock\n";
const TEST = "from shop import take\n\ndef test_last_item():\n    assert take(1, 1) == 0\n";

export class Project {
  readonly root: string;
  private day = 10;

  constructor(name = "shop") {
    this.root = test.info().outputPath(name);
    mkdirSync(this.root, { recursive: true });
  }

  write(path: string, content: string | Uint8Array): this {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), content);
    return this;
  }

  read(path: string): Buffer {
    return readFileSync(join(this.root, path));
  }

  git(words: string[], name = "Student"): string {
    const env: NodeJS.ProcessEnv = { ...process.env, GIT_CONFIG_GLOBAL: devNull };
    for (const role of ["AUTHOR", "COMMITTER"]) {
      env[`GIT_${role}_NAME`] = name;
      env[`GIT_${role}_EMAIL`] = `${name.toLowerCase()}@example.com`;
      env[`GIT_${role}_DATE`] = `2026-03-${this.day}T10:00:00+08:00`;
    }
    return execFileSync("git", words, { cwd: this.root, env, encoding: "utf8", stdio: "pipe" });
  }

  /** With its `.git`, as a student would pack it. */
  zip(): string {
    const entries = readdirSync(this.root, { recursive: true, withFileTypes: true });
    const paths = entries.filter((each) => each.isFile()).map((it) => join(it.parentPath, it.name));
    const named = (path: string): string => relative(this.root, path).replaceAll(sep, "/");
    const files = Object.fromEntries(paths.map((path) => [named(path), readFileSync(path)]));
    writeFileSync(`${this.root}.zip`, zipSync(files));
    return `${this.root}.zip`;
  }

  commit(message: string, name?: string): this {
    this.day += 1;
    this.git(["init", "--template=", "-b", "main"]);
    this.git(["add", "--all"]);
    this.git(["commit", "--allow-empty", "-m", message], name);
    return this;
  }
}

function log(verdict: string): string {
  const result = `tests/test_shop.py::test_last_item ${verdict} [100%]`;
  return `== test session starts ==\n${result}\n== 1 ${verdict.toLowerCase()} in 0.01s ==\n`;
}

/** A teacher's start, a failing test and its fix. The first two commits are packed. */
export function shop(): Project {
  const project = new Project();
  project.write("README.md", "# Goal\n\nCount the stock of a small shop.\n");
  project.write("shop.py", SHOP).commit("Start", "Teacher");
  project.write("tests/test_shop.py", TEST).write("test.log", log("FAILED")).commit("Test it");
  project.git(["gc", "--quiet"]);
  project.write("shop.py", SHOP.replace("<", "<=")).write("test.log", log("PASSED"));
  return project.commit("update <b>stock</b>");
}

/** A Claude Code session outside the project. Everything that must not be kept says `canary`. */
export function session(name = "session.jsonl"): string {
  let second = 10;
  const line = (type: string, content: unknown): string => {
    const timestamp = `2026-03-13T01:00:${second++}Z`;
    const envelope = { type, sessionId: name, cwd: "/home/canary/shop", timestamp };
    return `${JSON.stringify({ ...envelope, message: { content } })}\n`;
  };
  const call = (tool: string, input: object, is_error: boolean): string => {
    const id = `toolu_${String(second).padStart(20, "0")}`;
    const result = { type: "tool_result", tool_use_id: id, is_error, content: "canary output" };
    return (
      line("assistant", [{ type: "tool_use", id, name: tool, input }]) + line("user", [result])
    );
  };
  const text =
    line("user", "Why does it fail?") +
    line("user", "canary prompt") +
    call("Bash", { command: "TOKEN=canary pytest" }, true) +
    call("Edit", { file_path: "/home/canary/shop/shop.py", new_string: "# canary" }, false) +
    call("Bash", { command: "pytest" }, false);
  return join(new Project("sessions").write(name, text).root, name);
}

export function learntrace(...words: string[]): string {
  const program = process.env.LEARNTRACE ?? join(import.meta.dirname, "../target/debug/learntrace");
  const common = ["--lang", "en", "--zone", "+08:00"];
  return execFileSync(program, [...words, ...common], {
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}
