// Follows wasm-bindgen's script in a worker that lives for one message: it is given the engine's
// file, and answers with the compiled engine, or with null.

/**
 * @param {Blob} file
 * @returns {Promise<WebAssembly.Module>}
 */
async function compileEngine(file) {
  const module = await WebAssembly.compile(await file.arrayBuffer());
  wasm_bindgen.initSync({ module });
  const packed = WebAssembly.Module.customSections(module, "engine");
  const parts = packed.map((part) => wasm_bindgen.unpack(new Uint8Array(part)));
  const engine = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let filled = 0;
  for (const part of parts) {
    engine.set(part, filled);
    filled += part.length;
  }
  return WebAssembly.compile(engine);
}

self.addEventListener("message", async (/** @type {MessageEvent<Blob>} */ { data }) =>
  postMessage(await compileEngine(data).catch(() => null)),
);
