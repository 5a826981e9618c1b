declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
declare namespace wasm_bindgen {
  /** Once the module runs, this gives its exports. */
  function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
}
/** The text of `frame.js`, which the build puts before these scripts. */
declare const FRAME_SCRIPT: string;
