// Starts Pyodide from bytes that the page hands over, since this worker can fetch nothing.

const MOST_BYTES = 256 << 20;
const PAGE_BYTES = 1 << 16;

/** Python then raises `MemoryError`. */
function capMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  Object.defineProperty(WebAssembly.Memory.prototype, "grow", {
    configurable: false,
    writable: false,
    /** @type {(this: WebAssembly.Memory, pages: number) => number} */
    value(pages) {
      if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_BYTES) throw new RangeError();
      return grow.call(this, pages);
    },
  });
}

/**
 * @param {{ module: ArrayBuffer, library: ArrayBuffer, job: string }} parts
 * @returns {Promise<void>}
 */
async function runPython({ module, library, job }) {
  capMemory();
  const refusing = self.fetch;
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(module, { headers: { "Content-Type": "application/wasm" } })
      : new Response(library);
  const python = await loadPyodide({
    createPyodideModule: _createPyodideModule,
    lockFileContents: LOCK,
    indexURL: "https://sandbox.invalid/",
    stdout() {},
    stderr() {},
  });
  self.fetch = refusing;
  python.runPython(`${RUNNER}\nexamine`)(
    job,
    () => postMessage({ ready: true }),
    (report) => postMessage(report),
  );
  postMessage({ finished: true });
}

self.onmessage = ({ data }) => runPython(data).catch(() => postMessage(null));
