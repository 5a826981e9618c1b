declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
/** The text of `frame.js`, which the build puts before these scripts. */
declare const FRAME_SCRIPT: string;
