// Firefox and WebKitGTK, which Playwright cannot drive, behind one small interface:
// `go(address)`, `run(function, ...args)` and `stop()`.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { findProgram } from "./site.js";

const WINDOW = { width: 1440, height: 900 };
const SCRIPT_PATIENCE_MS = 180_000;

export async function firefox() {
  const executablePath = findProgram("firefox-esr", "firefox");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: WINDOW });
  const page = await browser.newPage();
  return {
    async go(address) {
      await page.goto(address);
      // Firefox slows the timers of a tab that is not in front.
      await page.bringToFront();
    },
    run: (script, ...args) => page.evaluate(script, ...args),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A driven window is a private one. */
export async function webKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1600x1000x24", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);

  async function ask(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 300 && !(await ask("/status").catch(() => null)); tries++) await sleep(100);
    const { sessionId } = await ask("/session", { capabilities: { alwaysMatch: { timeouts: { script: SCRIPT_PATIENCE_MS } } } });
    const command = (name, body) => ask(`/session/${sessionId}/${name}`, body);
    await command("window/rect", WINDOW);
    return {
      go: (url) => command("url", { url }),
      run: (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args }),
      stop,
    };
  } catch (error) {
    stop();
    throw error;
  }
}
