// Loads the one wasm module and starts the page. Trunk writes the call to `startLockstep`.

/** Before the first paint, so that a dark page does not flash light. The app then decides it in the same way. */
function setTheme() {
  const themeIn = (/** @type {string} */ link) => new URLSearchParams(link.split("?")[1]).get("theme");
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

  let stored = "";
  try {
    stored = localStorage.getItem("lockstep.preferences") ?? "";
  } catch {
    // Storage is blocked.
  }
  document.documentElement.dataset.theme = themeIn(location.hash) ?? themeIn(stored) ?? preferred;
}

/** @param {string} address */
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response;
}

/**
 * Runs wasm-bindgen's script, and leaves its text in the page for `src/worker/spawn.rs` to make workers from.
 * @param {string} address
 */
async function loadBindings(address) {
  const textContent = await (await download(address)).text();
  document.head.append(Object.assign(document.createElement("script"), { id: "bindings", textContent }));
}

/** @param {string} address */
async function compile(address) {
  const response = await download(address);
  // Compiling as it arrives needs the right media type, which not every server sends. It also names the
  // module after its address, and megabytes of that slow every page in Firefox by seconds.
  const canStream = response.headers.get("content-type") === "application/wasm" && !address.startsWith("data:");
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/** In the one-file build, its text as it was before the app began to change the page. */
let ownText = "";

/** A page that is opened from a disk may not fetch itself. */
async function textOfThisFile() {
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const textOf = (/** @type {Node} */ node) => (node instanceof Element ? node.outerHTML : new XMLSerializer().serializeToString(node));
  return [...document.childNodes].map(textOf).join("\n");
}

/** The whole app as one file, for `src/app/lessons/files.rs` to save a lesson in. */
async function lockstepFile() {
  return ownText || (await download("lockstep.html")).text();
}

function openOnSavedLesson() {
  const hasLesson = document.querySelector("meta[name=lockstep-lesson]")?.getAttribute("content");
  if (hasLesson && !location.hash) location.replace("#/lessons/file");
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

/**
 * @param {string} bindings
 * @param {string} wasm
 */
async function startLockstep(bindings, wasm) {
  try {
    if (wasm.startsWith("data:")) ownText = await textOfThisFile();
    const [module] = await Promise.all([compile(wasm), loadBindings(bindings)]);
    await wasm_bindgen({ module_or_path: module });
  } catch (error) {
    explain(error);
  }
}

setTheme();
openOnSavedLesson();
Object.assign(window, { startLockstep, lockstepFile });
