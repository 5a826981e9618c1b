// Follows wasm-bindgen's script in the engine's worker. The page's first message is the compiled
// module, the name of a lock that the browser frees when this worker dies, and the parts loaded so far.

/** @typedef {Map<string, WebAssembly.Module>} Parts */

/** @type {Parts} */
let parts = new Map();

/**
 * The engine calls this too, with what the page has loaded for a project.
 * @param {Parts} loaded
 */
function keepParts(loaded) {
  parts = loaded;
}

/**
 * Makes a module share the engine's memory and table.
 * @param {WebAssembly.Module} module
 */
function join(module) {
  new WebAssembly.Instance(module, { __wasm_split: wasm_bindgen.initSync() });
}

/**
 * The engine cannot wait in the middle of reading, so the page replaces this worker.
 * @param {string} name
 * @returns {never}
 */
function haltFor(name) {
  postMessage({ LacksPart: name });
  self.onmessage = null;
  for (const kind of ["error", "unhandledrejection"]) {
    addEventListener(kind, (event) => event.preventDefault());
  }
  throw new Error(`the part ${name} is not loaded`);
}

/**
 * wasm-bindgen's script asks this for the imports that are not its own: a loader for each part.
 * @returns {WebAssembly.ModuleImports}
 */
// biome-ignore lint/correctness/noUnusedVariables: that script comes before this, in one script.
function require() {
  /** @type {(name: string) => (callback: number, context: number) => void} */
  const loader = (name) => (callback, context) => {
    join(parts.get(name) ?? haltFor(name));
    wasm_bindgen.initSync().__indirect_function_table.get(callback)(context, true);
  };
  return new Proxy({}, { get: (_, key) => loader(String(key).replace("__wasm_split_load_", "")) });
}

self.onmessage = (
  /** @type {MessageEvent<[WebAssembly.Module, string, Parts]>} */ { data: [module, lock, loaded] },
) => {
  const hold = () => new Promise(() => postMessage("Locked"));
  navigator.locks?.request(lock, hold).catch(() => {});
  keepParts(loaded);
  wasm_bindgen.initSync({ module });
  for (const bytes of WebAssembly.Module.customSections(module, "shared")) {
    join(new WebAssembly.Module(bytes));
  }
};
