// Starts the smaller build of the page where the link allows, and fetches the whole app behind it.
// `src/app/handover.rs` is the other half.

/** The links that `routes::first_pages` opens. */
const FIRST_PAGES = /^#?\/?(sort(\/.*)?)?(\?.*)?$/;
/** Long enough for the first figure to have the network to itself. */
const PREFETCH_AFTER_MS = 1500;

/**
 * Resolves to the function that starts a build.
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<() => Promise<unknown>>}
 */
async function load(script, wasm) {
  const compiled = fetch(wasm).then(async (response) => {
    const canStream = response.headers.get("content-type") === "application/wasm";
    return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  });
  const [bindings, module] = await Promise.all([import(script), compiled]);
  return () => {
    Object.assign(window, { wasmBindings: bindings });
    return bindings.default({ module_or_path: module });
  };
}

/**
 * Takes the whole app's files, whose names Trunk gives a content hash.
 * @param {string} script
 * @param {string} wasm
 */
async function start(script, wasm) {
  /** @type {ReturnType<typeof load> | undefined} */
  let wholeApp;
  let failures = 0;
  // A browser remembers an import that failed, so each try has its own address.
  const loadWholeApp = () =>
    (wholeApp ??= load(failures ? `${script}?try=${failures}` : script, wasm).catch((error) => {
      [wholeApp, failures] = [undefined, failures + 1];
      throw error;
    }));
  Object.assign(window, { lockstep: { loadWholeApp } });
  if (!FIRST_PAGES.test(location.hash)) return (await loadWholeApp())();

  const query = `?build=${encodeURIComponent(wasm)}`;
  const startFirstPages = await load(`./first_pages.js${query}`, `./first_pages_bg.wasm${query}`).catch(loadWholeApp);
  await startFirstPages();
  // A failure is reported when a page needs the app, and is tried again then.
  setTimeout(() => loadWholeApp().catch(() => {}), PREFETCH_AFTER_MS);
}

Object.assign(window, { startLockstep: start });
