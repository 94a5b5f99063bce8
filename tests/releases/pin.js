/**
 * Pins a release, so that `releases.test.js` holds every later version to it.
 *
 * 1. Check out the release, and run `cargo build --workspace --bins --example bridge`.
 * 2. Copy the newest `data` folder here to `tests/releases/COMMIT/data`. Start the app with
 *    `DIPAN_DATA_DIR` set to the copy, and use everything that the release stores in a new way.
 * 3. Run `node tests/releases/pin.js COMMIT`. It writes a backup, what the screens show of the
 *    folder and of the restored backup, and what the command line offers.
 */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, sleep } from "../support/page.js";
import { describeCommandLine } from "./command-line.js";
import { ScreenReader, startApp } from "./screens.js";

/** The time that a screen gets to become complete. */
const SETTLE_MS = 1500;

const folder = join(ROOT, "tests/releases", process.argv[2]);
const backup = join(folder, "backup.dipan");
const time = new Date().toISOString().slice(0, 19).replace("T", " ");

function write(name, value) {
  writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
}

async function record(name, dataFolder, prepare) {
  const facts = {};
  const phone = await startApp(time, dataFolder);
  const reader = new ScreenReader(phone, async (fact, read) => {
    await sleep(SETTLE_MS);
    facts[fact] = await read();
    return facts[fact];
  });
  await prepare(reader);
  await reader.readPlayers();
  await phone.stop();
  write(name, { time, facts });
}

await record("data.json", join(folder, "data"), async (reader) => {
  await reader.readSettings();
  await reader.useBackupMenu("backUpDevice", backup);
});
await record("backup.json", null, (reader) => reader.useBackupMenu("restoreBackup", backup));
write("cli.json", describeCommandLine());
