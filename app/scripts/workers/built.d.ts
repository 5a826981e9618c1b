// What the build puts before these scripts.

declare const FILES: string[];
declare const VERSION: string;
declare const wasm_bindgen: {
  /** Once the module runs, this gives its exports. */
  initSync(options?: {
    module: WebAssembly.Module;
  }): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
  /** The unpacker's alone. */
  unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
};
