/** What wasm-bindgen's script defines. It instantiates the module and runs its `start`. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
