// Follows wasm-bindgen's script in a worker that lives for one message: it is given a file that
// carries a packed module, and answers with that module, compiled, or with null.

/**
 * @param {Blob} file
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileCarried(file) {
  const module = await WebAssembly.compile(await file.arrayBuffer());
  wasm_bindgen.initSync({ module });
  const [packed] = WebAssembly.Module.customSections(module, "packed");
  return WebAssembly.compile(wasm_bindgen.unpack(new Uint8Array(packed ?? [])));
}

self.addEventListener("message", async (/** @type {MessageEvent<Blob>} */ { data }) =>
  postMessage(await compileCarried(data).catch(() => null)),
);
