/**
 * A GTP engine for tests. Its argument says how it answers `genmove`: a vertex, or a way to fail.
 */

import { createInterface } from "node:readline";

const [, , reply] = process.argv;

console.log(`Test engine, in ${process.cwd()}\n===========`);

for await (const line of createInterface({ input: process.stdin })) {
  if (!line.startsWith("genmove")) process.stdout.write("=\r\n\r\n");
  else if (reply === "die") process.exit(1);
  else if (reply === "complain") process.stderr.write("<b>No GPU</b>\n", () => process.exit(1));
  // It ignores the end of its input too, as a stuck engine would.
  else if (reply === "hang") await new Promise(() => setInterval(() => {}, 1000));
  else process.stdout.write(reply === "babble" ? "hello\n" : `= ${reply}\n\n`);
}
