// Generated projects and sessions, the same on every machine. Each is made once and kept under `target/`.
import { execFileSync } from "node:child_process";
import { createCipheriv } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";

const FOLDER = process.env.BENCH_INPUTS ?? join(import.meta.dirname, "../../target/bench-inputs");
const MIB = 1 << 20;
const FILES = 200;

export function git(root: string, line: string, input?: Buffer | string): string {
  const env = { ...process.env, GIT_CONFIG_GLOBAL: devNull };
  const options = { cwd: root, env, encoding: "utf8", maxBuffer: 1 << 30 } as const;
  return execFileSync(
    "git",
    line.split(" "),
    input === undefined ? options : { ...options, input },
  );
}

function kept(name: string, make: (root: string) => void): string {
  const [root, draft] = [join(FOLDER, name), join(FOLDER, "draft")];
  if (!existsSync(root)) {
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    make(draft);
    renameSync(draft, root);
  }
  return root;
}

const pathOf = (file: number): string => `shop/part${file % 20}/module${file}.py`;

/** Eight functions, which call into the module before. Each `edit` changes one condition. */
function source(file: number, edit: number): string {
  const before = Math.max(file - 1, 0);
  const step = (at: number): string => `
def step${file}_${at}(items, limit):
    total = 0
    for item in items:
        if item ${at === edit % 8 ? "<=" : "<"} limit + ${Math.floor((edit + 7 - at) / 8)}:
            total += step${before}_${(at + 1) % 8}([item], limit)
    return total
`;
  const head = `from shop.part${before % 20}.module${before} import *\n`;
  return head + Array.from({ length: 8 }, (_, at) => step(at)).join("");
}

function commit(at: number, files: [string, Buffer | string][]): Buffer {
  const data = (content: Buffer | string): Buffer[] =>
    [`data ${Buffer.byteLength(content)}\n`, content, "\n"].map((it) => Buffer.from(it));
  const head = `commit refs/heads/main\ncommitter Student <student@example.com> ${1_700_000_000 + 3600 * at} +0000\n`;
  const changes = files.flatMap(([path, content]) => [
    Buffer.from(`M 644 inline ${path}\n`),
    ...data(content),
  ]);
  return Buffer.concat([Buffer.from(head), ...data(`Handle the limit of case ${at}`), ...changes]);
}

function imported(root: string, commits: Buffer[], options = ""): void {
  git(root, "init --quiet --template= -b main");
  git(root, `${options}fast-import --quiet`, Buffer.concat(commits));
}

/** Each commit changes two of 200 files. An unlogged history is loose too, but lacks the reflog that `git commit` writes. */
export function history(commits: number, form: "packed" | "loose" | "unlogged"): string {
  return kept(`${form}-${commits}`, (root) => {
    const files = (at: number): number[] => [at % FILES, (at * 7 + 3) % FILES];
    imported(
      root,
      Array.from({ length: commits }, (_, at) =>
        commit(
          at,
          files(at).map((it) => [pathOf(it), source(it, at)]),
        ),
      ),
    );
    git(root, "reset --quiet --hard");
    if (form === "packed") return void git(root, "repack -adfq");
    const folder = join(root, ".git/objects/pack");
    const packs = readdirSync(folder)
      .filter((it) => it.endsWith(".pack"))
      .map((it) => readFileSync(join(folder, it)));
    rmSync(folder, { recursive: true });
    for (const pack of packs) git(root, "unpack-objects -q", pack);
    if (form === "unlogged") return;
    const logged = git(
      root,
      "log --reverse --format=%P%x20%H%x20%cn%x20<%ce>%x20%ct%x20+0000%x09%s",
    );
    writeFileSync(join(root, ".git/logs/HEAD"), "0".repeat(40) + logged);
  });
}

/** Fifty commits of code, and 32 blobs of 32 MiB that no compression shrinks. */
export function largePack(): string {
  return kept("large-pack", (root) => {
    const noise = createCipheriv("aes-128-ctr", Buffer.alloc(16), Buffer.alloc(16));
    const files = (at: number): [string, Buffer | string][] => [
      [pathOf(at % 5), source(at % 5, at)],
      ...(at < 32
        ? [["data/model.bin", noise.update(Buffer.alloc(32 * MIB))] as [string, Buffer]]
        : []),
    ];
    imported(
      root,
      Array.from({ length: 50 }, (_, at) => commit(at, files(at))),
      "-c pack.compression=0 -c core.bigFileThreshold=1m ",
    );
    git(root, "reset --quiet --hard");
  });
}

export function program(files: number): string {
  return kept(`files-${files}`, (root) => {
    for (let file = 0; file < files; file++) {
      mkdirSync(dirname(join(root, pathOf(file))), { recursive: true });
      writeFileSync(join(root, pathOf(file)), source(file, 0));
    }
  });
}

/** A Claude Code session: for each tool call a prompt, some reasoning, and 12 KB of output. */
export function session(mib: number): string {
  const root = kept(`session-${mib}`, (root) => {
    for (let [call, size] = [0, 0]; size < mib * MIB; call++) {
      const [id, file_path] = [
        `toolu_${String(call).padStart(20, "0")}`,
        `/home/student/shop/${pathOf(call % FILES)}`,
      ];
      const timestamp = new Date(1_700_000_000_000 + call * 20_000).toISOString();
      const line = (type: string, content: unknown): string =>
        `${JSON.stringify({ type, sessionId: "bench", cwd: "/home/student/shop", timestamp, message: { content } })}\n`;
      const [name, input] =
        [
          ["Read", { file_path }],
          ["Edit", { file_path, new_string: source(call, call) }],
          ["Bash", { command: "python -m pytest -q" }],
        ][call % 3] ?? [];
      const text =
        line("user", `Why does case ${call} fail? 为什么这里会出错？`) +
        line("assistant", [
          { type: "text", text: "Let me look. ".repeat(60) },
          { type: "tool_use", id, name, input },
        ]) +
        line("user", [
          { type: "tool_result", tool_use_id: id, content: source(call, call).repeat(9) },
        ]);
      appendFileSync(join(root, "session.jsonl"), text);
      size += Buffer.byteLength(text);
    }
  });
  return join(root, "session.jsonl");
}

/** A saved workspace, with its one answer written `count` times over. */
export function journal(workspace: string, count: number): string {
  const file = JSON.parse(workspace) as { texts: Record<string, string> };
  const [key = "", text = ""] =
    Object.entries(file.texts).find(
      ([key, text]) => key.startsWith("journal/") && JSON.parse(text).act?.answer,
    ) ?? [];
  let entry = JSON.parse(text);
  for (let at = 0; at < count; at++) {
    const act = { answer: { ...entry.act.answer, words: `My answer, in its version ${at}.` } };
    entry = {
      ...entry,
      id: `entry-${at}`,
      parents: [entry.id],
      replaces: [entry.id],
      generation: entry.generation + 1,
      act,
    };
    file.texts[`${dirname(key)}/${entry.id}`] = JSON.stringify(entry);
  }
  const path = join(FOLDER, `journal-${count}.json`);
  writeFileSync(path, JSON.stringify(file));
  return path;
}
