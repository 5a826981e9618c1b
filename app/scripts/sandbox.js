// Runs one function of the project in a worker inside a frame that has no origin and no network.

const RUN_MILLIS = 2000;
const START_MILLIS = 120_000;
const MOST_REPORTED = 4_000_000;
const SANDBOX_POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

/** @typedef {{ reports: string[], end: "finished" | "stopped" | "failed" | "unloaded" }} Ran */

/**
 * The worker's script, and its first message.
 * @param {string} language
 * @param {string} job
 * @returns {Promise<[string, object]>}
 */
async function sandboxParts(language, job) {
  if (language === "script") return [`${await (await asset("runner")).text()}\n${job}`, {}];
  const [script, module, library] = await Promise.all([
    asset("python-script").then((it) => it.text()),
    asset("python-module").then((it) => it.arrayBuffer()),
    asset("python-library").then((it) => it.arrayBuffer()),
  ]);
  return [script, { module, library, job }];
}

/**
 * Removing the frame ends its worker, whatever that is doing.
 * @param {string} language
 * @param {string} job
 * @param {AbortSignal} [signal]
 * @returns {Promise<Ran>}
 */
// biome-ignore lint/correctness/noUnusedVariables: start.js hands it to the page.
async function runSandboxed(language, job, signal) {
  const parts = await sandboxParts(language, job).catch(() => null);
  if (!parts || signal?.aborted) return { reports: [], end: "unloaded" };
  const [frame, channel] = [document.createElement("iframe"), new MessageChannel()];
  /** @type {string[]} */
  const reports = [];
  return new Promise((done) => {
    let [isReady, size] = [false, 0];
    let timer = setTimeout(() => finish("unloaded"), START_MILLIS);
    /** @param {Ran["end"]} end */
    function finish(end) {
      clearTimeout(timer);
      channel.port1.close();
      frame.remove();
      done({ reports, end });
    }
    signal?.addEventListener("abort", () => finish("stopped"));
    channel.port1.onmessage = ({ data }) => {
      if (data?.ready && !isReady) {
        isReady = true;
        clearTimeout(timer);
        timer = setTimeout(finish, RUN_MILLIS, "stopped");
      } else if (typeof data === "string" && size + data.length < MOST_REPORTED) {
        size += data.length + 100;
        reports.push(data);
      } else if (data?.finished) finish("finished");
      else finish(isReady || language === "script" ? "failed" : "unloaded");
    };
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    // In pieces, since this script may itself stand between such tags.
    const script = ["<", `script>${FRAME_SCRIPT}<`, "/script>"].join("");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${SANDBOX_POLICY}">${script}`;
    frame.onload = () => frame.contentWindow?.postMessage(parts, "*", [channel.port2]);
    document.body.append(frame);
  });
}
