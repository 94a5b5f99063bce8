/** Tests what involves the operating system: dropped files, sound, sleep and the network. */

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET, launch, scratchFolder, sleep, until } from "../support/app.js";
import { drawPhoto } from "../support/photo.js";
import { slowTest } from "../support/slow.js";

const lacks = (what, program, ...args) => ({
  skip: spawnSync(program, args).status !== 0 && `needs ${what}`,
});
const xdotool = (...args) => spawnSync("xdotool", args.map(String), { encoding: "utf8" }).stdout;

/** Only Debian's own Python has Debian's bindings for GTK. */
const PYTHON = "/usr/bin/python3";

async function drop(files, isDropped) {
  const source = spawn(PYTHON, [join(ROOT, "tests/support/drag.py"), ...files]);
  try {
    await until(() => xdotool("search", "--onlyvisible", "--name", "Drag from here"));
    xdotool("mousemove", 1300, 1000, "sleep", 0.3, "mousedown", 1);
    // The two windows agree on the drop as the pointer moves.
    for (const step of [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]) {
      xdotool("mousemove", 1270 - 70 * step, 970 - 55 * step, "sleep", 0.2);
    }
    xdotool("mouseup", 1);
    await isDropped();
  } finally {
    source.kill();
    await until(() => !xdotool("search", "--name", "Drag from here"));
  }
}

slowTest(
  "a dropped file is opened, several are imported, and a picture is read",
  lacks("GTK for Python", PYTHON, "-c", "import gi; gi.require_version('Gtk', '3.0')"),
  async (t) => {
    const [app, folder] = [await launch(t), scratchFolder()];
    const files = ["碁 one", "two", "three"].map((name) => {
      writeFileSync(join(folder, `${name}.sgf`), `(;SZ[9]PB[${name}];B[ee];W[cc])`);
      return join(folder, `${name}.sgf`);
    });
    await app.newGame();
    await drop(files.slice(0, 1), () => app.untilText("#player-black .name", /碁 one/));
    await drop(files.slice(1), () => app.untilTaskIsComplete("import"));
    assert.equal(app.savedGames().filter((sgf) => /PB\[(two|three)\]/.test(sgf)).length, 2);
    await drop([drawPhoto()], () => app.untilText("#finding", /12 black, 11 white/));
  },
);

slowTest(
  "a stone is heard at the sound server, and with sound off it is not",
  lacks("PulseAudio", "pulseaudio", "--version"),
  async (t) => {
    const home = scratchFolder();
    const socket = join(home, "socket");
    const env = { HOME: home, XDG_RUNTIME_DIR: home, PULSE_SERVER: `unix:${socket}` };
    const run = (program, ...args) => {
      const child = spawn(program, args, { env: { ...process.env, ...env } });
      t.after(() => child.kill());
      return child;
    };
    const modules = ["null-sink", `native-protocol-unix auth-anonymous=1 socket=${socket}`];
    run(
      "pulseaudio",
      "-n",
      "--exit-idle-time=-1",
      ...modules.map((module) => `--load=module-${module}`),
    );
    await until(() => existsSync(socket), "the sound server");
    let [loudest, heard] = [0, 0];
    const monitor = ["--device=null.monitor", "--format=u8", "--channels=1", "--latency-msec=20"];
    run("parec", ...monitor).stdout.on("data", (samples) => {
      loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample - 128)), loudest);
      heard += samples.length;
    });

    const app = await launch(t, { env: { PULSE_SERVER: env.PULSE_SERVER } });
    await app.newGame();
    await app.changeSettings({ sound: false });
    await app.play("A1");
    const twoSecondsOn = heard + 2 * 44_100;
    await until(() => heard > twoSecondsOn, "the sound server to run");
    assert.equal(loudest, 0);
    await app.changeSettings({ sound: true });
    // A busy machine drops short sounds while the device opens, so more than one stone is allowed.
    for (const vertex of ["E5", "C3", "G7", "C7", "G3"]) {
      await app.play(vertex);
      const oneSecondOn = heard + 44_100;
      await until(() => heard > oneSecondOn, "the sound server to run");
      if (loudest > 10) break;
    }
    assert.ok(loudest > 10, "no click was heard");
  },
);

slowTest("a timed game that the computer sleeps through is paused, and goes on", async (t) => {
  const app = await launch(t);
  await app.chooseGame();
  await app.click("#more-choices summary");
  await app.set("[name=clock]", "absolute");
  await app.set("[name=main]", 1);
  await app.newGame();
  await app.play("E5");
  // To a stopped process the monotonic clock runs on, as it does on Windows with the lid shut.
  process.kill(-app.driver.pid, "SIGSTOP");
  await sleep(12_000);
  process.kill(-app.driver.pid, "SIGCONT");
  await app.untilView((view) => view.phase === "paused");
  await app.play("continue");
  assert.equal((await app.play("C3")).move_number, 2);
});

const ALONE = ["--map-root-user", "--net"];
const CABLE = "ip link add here type veth peer name there";

slowTest(
  "a window finds another's room, and joins it",
  lacks("network namespaces", "unshare", ...ALONE, "sh", "-c", CABLE),
  () => {
    const network = `${CABLE}; ip address add 192.0.2.1/24 dev here
      for link in lo here there; do ip link set $link up; done`;
    const windows = [process.execPath, join(ROOT, "tests/support/find-room.js")];
    const script = `${network}; exec "$@"`;
    const { status, stderr } = spawnSync("unshare", [
      ...ALONE,
      "sh",
      "-ec",
      script,
      "sh",
      ...windows,
    ]);
    assert.equal(status, 0, String(stderr));
  },
);

slowTest("the smoke test passes with the app, and fails with a program that plays nothing", () => {
  const smokeTest = (seconds, ...program) =>
    execFileSync(join(ROOT, "scripts/smoke-test"), ["desktop", ...program], {
      env: { ...process.env, DIPAN_SMOKE_SECONDS: seconds },
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
    });
  assert.match(smokeTest(120, join(TARGET, "debug/dipan")), /saved the game/);
  assert.throws(() => smokeTest(2, "sleep", "60"), { status: 1 });
});
