// Loads the files that were built with the page, and the WebAssembly modules among them.

/**
 * One of those files: beside the page, or gzipped inside it.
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
 * @param {string} name
 * @returns {Promise<Worker>}
 */
async function startWorker(name) {
  const script = new Blob([await asset(name)], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script), { name });
}

/**
 * @param {Worker} worker
 * @returns {Promise<MessageEvent>}
 */
function nextMessage(worker) {
  return new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
}

/**
 * Unpacked and compiled off the page's thread.
 * @param {string} name
 * @returns {Promise<WebAssembly.Module>}
 */
async function packedModule(name) {
  const file = await asset(name);
  const unpacker = await startWorker("unpacker");
  unpacker.postMessage(file);
  const { data } = await nextMessage(unpacker).finally(() => unpacker.terminate());
  if (!data) throw new Error(`${name} is damaged`);
  return data;
}

/**
 * What the page's first module imports to load its second, which shares its memory and its table.
 * @param {number} callback
 * @param {number} context
 * @returns {Promise<void>}
 */
async function loadLater(callback, context) {
  const shared = wasm_bindgen.initSync();
  const isLoaded = await packedModule("page-later")
    .then((module) => WebAssembly.instantiate(module, { __wasm_split: shared }))
    .then(Boolean, () => false);
  shared.__indirect_function_table.get(callback)(context, isLoaded);
}

/**
 * wasm-bindgen's script asks this for the imports that are not its own.
 * @returns {WebAssembly.ModuleImports}
 */
// biome-ignore lint/correctness/noUnusedVariables: that script comes before this, in one script.
function require() {
  return { __wasm_split_load_later: loadLater };
}
