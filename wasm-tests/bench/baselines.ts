// What the same work costs without LearnTrace.
import fs from "node:fs";
import isomorphic from "isomorphic-git";
import { drop } from "../student.js";
import { git } from "./inputs.js";
import { cold } from "./probe.js";

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function nativeGit(root: string): Promise<number> {
  return timed(() => git(root, "log --raw --no-renames"));
}

/** In Node, which reads files faster than a browser can. Like Git, it skips a folder that has not changed. */
export function isomorphicGit(dir: string): Promise<number> {
  const shared = { fs, dir, cache: {} };
  const entries = async (oid?: string) =>
    oid ? (await isomorphic.readTree({ ...shared, oid })).tree : [];
  const changes = async (before?: string, after?: string): Promise<number> => {
    const [old, now] = await Promise.all([entries(before), entries(after)]);
    let count = 0;
    for (const path of new Set([...old, ...now].map((it) => it.path))) {
      const [was, is] = [old, now].map((side) => side.find((it) => it.path === path));
      const trees = [was, is].map((it) => (it?.type === "tree" ? it.oid : undefined));
      if (was?.oid !== is?.oid) count += trees.some(Boolean) ? await changes(...trees) : 1;
    }
    return count;
  };
  return timed(async () => {
    const log = await isomorphic.log(shared);
    const trees = new Map(log.map((it) => [it.oid, it.commit.tree]));
    for (const { commit } of log)
      if (commit.parent.length < 2) await changes(trees.get(commit.parent[0] ?? ""), commit.tree);
  });
}

/** Runs `work` in a worker of a blank page, on what is dropped there. */
function inBrowser<H, T>(
  path: string,
  work: (handle: H, given: T) => Promise<void>,
  given: T,
): Promise<number> {
  return cold(async (page) => {
    const script = `onmessage = async ({ data }) => { const start = performance.now(); await (${work})(...data); postMessage(performance.now() - start); }`;
    await page.evaluate(`ondragover = (it) => it.preventDefault();
      window.millis = new Promise((done) => { ondrop = async (event) => {
        event.preventDefault();
        const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(script)}])));
        worker.onmessage = ({ data }) => done(data);
        worker.postMessage([await event.dataTransfer.items[0].getAsFileSystemHandle(), ${JSON.stringify(given)}]);
      }; }); null`);
    await drop(page, path);
    return page.evaluate<number>("millis");
  }, "blank");
}

/** The commits and trees, which are all that listing a history's changes needs, 64 at a time. */
export function readLoose(root: string): Promise<number> {
  const objects = git(root, "cat-file --batch-all-objects --batch-check").split("\n");
  const ids = objects.filter((it) => / (commit|tree) /.test(it)).map((it) => it.slice(0, 40));
  const read = async (root: FileSystemDirectoryHandle, ids: string[]): Promise<void> => {
    const objects = await (await root.getDirectoryHandle(".git")).getDirectoryHandle("objects");
    const folders: Record<string, Promise<FileSystemDirectoryHandle>> = {};
    const one = async (id: string): Promise<ArrayBuffer> => {
      folders[id.slice(0, 2)] ??= objects.getDirectoryHandle(id.slice(0, 2));
      const folder = await (folders[id.slice(0, 2)] as Promise<FileSystemDirectoryHandle>);
      return (await (await folder.getFileHandle(id.slice(2))).getFile()).arrayBuffer();
    };
    for (let at = 0; at < ids.length; at += 64) await Promise.all(ids.slice(at, at + 64).map(one));
  };
  return inBrowser(root, read, ids);
}

export function parseLines(path: string): Promise<number> {
  const parse = async (handle: FileSystemFileHandle): Promise<void> => {
    let rest = "";
    for await (const text of (await handle.getFile())
      .stream()
      .pipeThrough(new TextDecoderStream())) {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) if (line) JSON.parse(line);
    }
  };
  return inBrowser(path, parse, null);
}
