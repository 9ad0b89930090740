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

/** @param {unknown} error */
function explain(error) {
  console.error(error);
  const message = Object.assign(document.createElement("p"), { className: "alert", role: "alert" });
  message.textContent =
    "Lockstep could not start. Check the connection and reload, in a browser from 2023 or later. · " +
    "Lockstep no ha podido arrancar. Comprueba la conexión y recarga, en un navegador de 2023 o posterior.";
  document.body.replaceChildren(message);
}

Object.assign(window, { startLockstep: (/** @type {[string, string]} */ ...files) => start(...files).catch(explain) });
