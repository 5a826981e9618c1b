// Starts the gateway, closes the page's way to other origins, and only then runs any of the page.
// It follows wasm-bindgen's script, which defines `wasm_bindgen`.

/**
 * A `blob:` worker keeps the policy that held when it started, so this one alone stays open.
 * @returns {Promise<Worker>}
 */
async function startGateway() {
  const worker = await startWorker("gateway");
  await nextMessage(worker);
  return worker;
}

/** Policies only add up, so nothing can undo this. */
function tightenPolicy() {
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "connect-src 'self'";
  document.head.append(policy);
}

async function start() {
  const single = document.querySelector("meta[name=single-file]")?.getAttribute("content");
  // From a disk or a sandboxed frame, a page may not load the files beside it.
  if (single && (origin === "null" || location.protocol === "file:")) {
    return location.replace(single + location.search + location.hash);
  }
  const [gateway, module] = await Promise.all([
    startGateway().finally(tightenPolicy),
    asset("page-module"),
  ]);
  Object.assign(window, {
    learntrace: Object.freeze({ asset, gateway, packedModule, runSandboxed }),
  });
  await wasm_bindgen({ module_or_path: await module.arrayBuffer() });
}

start().catch(() => {
  document.getElementById("loading")?.toggleAttribute("hidden", true);
  document.getElementById("failure")?.toggleAttribute("hidden", false);
});
