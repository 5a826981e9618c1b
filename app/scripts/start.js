// Starts the gateway, closes the page's way to other origins, and only then runs any of the page.
// It follows wasm-bindgen's script, which defines `wasm_bindgen`.

/**
 * One of the files that were built with the page: beside it, or gzipped inside it.
 * @param {string} name
 * @returns {Promise<Blob>}
 */
async function asset(name) {
  const packed = document.getElementById(`asset-${name}`)?.textContent;
  if (packed) {
    const text = atob(packed);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked).blob();
  }
  const address = document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  const response = await fetch(address ?? "");
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.blob();
}

/**
 * A `blob:` worker keeps the policy that held when it started, so this one alone stays open.
 * @returns {Promise<Worker>}
 */
async function startGateway() {
  const script = new Blob([await asset("gateway")], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script), { name: "gateway" });
  await new Promise((ready, failed) =>
    Object.assign(worker, { onmessage: ready, onerror: failed }),
  );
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
  Object.assign(window, { learntrace: Object.freeze({ asset, gateway, runSandboxed }) });
  await wasm_bindgen({ module_or_path: await module.arrayBuffer() });
}

start().catch(() => {
  document.getElementById("loading")?.toggleAttribute("hidden", true);
  document.getElementById("failure")?.toggleAttribute("hidden", false);
});
