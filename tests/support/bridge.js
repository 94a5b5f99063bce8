/**
 * Serves the front end on loopback, and passes its calls to a real session in the `bridge` program.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { ROOT, TARGET } from "./page.js";

const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function startBridge(folder, environment) {
  const session = spawn(join(TARGET, "debug/examples/bridge"), [folder], {
    stdio: ["pipe", "pipe", "inherit"],
    env: { ...process.env, DIPAN_LAN_BIND: "127.0.0.1", ...environment },
  });
  const callers = [];
  const listeners = new Set();
  createInterface({ input: session.stdout }).on("line", (line) => {
    if (line.startsWith('{"event"'))
      listeners.forEach((listener) => listener.write(`data: ${line}\n\n`));
    else callers.shift().end(line);
  });

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    if (pathname === "/invoke") {
      const call = await text(request);
      callers.push(response);
      session.stdin.write(`${call}\n`);
    } else if (pathname === "/events") {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else {
      const content = await readFile(join(ROOT, "ui", pathname)).catch(() => null);
      const standIn = pathname === "/index.html" && `<script>(${connectToBridge})()</script>`;
      response
        .writeHead(content ? 200 : 404, { "content-type": CONTENT_TYPES[extname(pathname)] ?? "" })
        .end(standIn ? String(content).replace("</head>", `${standIn}</head>`) : content);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/index.html`,
    stop() {
      session.kill();
      server.close().closeAllConnections();
    },
  };
}

/** This runs in the page, where it takes the place of Tauri's API. */
function connectToBridge() {
  async function invoke(name, args) {
    const paths = window.chosenPath ? [window.chosenPath] : [];
    const response = await fetch("/invoke", {
      method: "POST",
      body: JSON.stringify(args ? { [name]: { ...args, paths } } : name),
    });
    const answer = await response.json();
    if ("Err" in answer) throw answer.Err;
    return answer.Ok;
  }
  function listen(_, handler) {
    const source = new EventSource("/events");
    source.onmessage = ({ data }) => handler({ payload: JSON.parse(data).event });
    return new Promise((resolve) => (source.onopen = resolve));
  }
  window.__TAURI__ = { core: { invoke }, event: { listen } };
}
