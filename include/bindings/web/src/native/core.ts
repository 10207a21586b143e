// The one instance of the core, which serves every Feel. It is made when it is first needed.

import bytes from "./core_bytes.js";
import { compile, Native } from "./native.js";

let instance: Native | undefined;

export function core(): Native {
  return (instance ??= new Native(compile(bytes)));
}

/**
 * For a host that forbids compiling WebAssembly at run time, as some edge Workers do. Import `thwack/core.wasm` in that
 * host's way, and pass it here before anything else. Once Thwack is in use it does nothing.
 */
export function useModule(module: WebAssembly.Module): void {
  instance ??= new Native(module);
}
