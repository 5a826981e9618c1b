// What the build puts before these scripts.

declare const FILES: string[];
declare const VERSION: string;
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): unknown;
  /** The unpacker's alone. */
  unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
};
