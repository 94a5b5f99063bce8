/**
 * Pins a release: has its own programs write a data folder with everything in it, and notes what
 * they answer. `releases.test.js` holds every later version to that.
 *
 * Usage: node tests/releases/pin.js COMMIT TARGET/debug
 * where TARGET holds that commit's `cargo build -p dipan-cli -p dipan-session --bins --example bridge`.
 */

import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { WebSocket, WebSocketServer } from "ws";
import { ROOT, scratchFolder } from "../support/page.js";
import { Bridge, contents, flags, programsIn, reportFields } from "./probe.js";

const [, , commit, build] = process.argv;
const [programs, out] = [programsIn(build), join(ROOT, "tests/releases", commit)];
const [data, messages] = [scratchFolder(), []];

const PERSON = { kind: "person" };
const SETUP = {
  ...{ columns: 9, rows: 9, ruleset: "chinese", komi: null, handicap: 0, free_placement: false },
  ...{
    seats: { black: PERSON, white: PERSON },
    matches_level: false,
    capture_goal: null,
    clock: null,
  },
};
const WALLS = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 B2 E2 B4 E4 pass A3";
const SMALL = { columns: 5, rows: 5 };

const pointOf = (vertex, rows) => ({
  x: "ABCDEFGHJ".indexOf(vertex[0]),
  y: rows - vertex.slice(1),
});

/** Each word is a vertex or an action, and waits until it can be done. */
async function play(bridge, words) {
  for (const word of words.split(" ")) {
    const isVertex = /^[A-Z]/.test(word);
    const { size } = await bridge.until((it) =>
      isVertex ? it.can_play : it.allowed.includes(word),
    );
    await (isVertex
      ? bridge.send({ type: "play", point: pointOf(word, size.rows) })
      : bridge.act(word));
  }
}

async function playGames(bridge) {
  const game = async (setup, words) => {
    await bridge.send({ type: "new_game", setup: { ...SETUP, ...setup } });
    await play(bridge, words);
  };
  const against = (level) => ({ seats: { black: PERSON, white: { kind: "computer", level } } });
  await game({}, "E5");
  await bridge.file({ type: "delete", id: (await bridge.list("games"))[0].id });

  await game(SMALL, `${WALLS} pass pass accept_count`);
  await game(
    { ...SMALL, ruleset: "japanese" },
    `${WALLS} pass pass resume_play ask_to_count agree_to_count`,
  );
  await bridge.until((view) => view.count);
  await game({ columns: 7, komi: -3.25 }, "C3 E7 D5 B2 undo undo pause");
  await game({ handicap: 3, free_placement: true }, "C3 G7");
  await game({ columns: 19, rows: 19, handicap: 4, ruleset: "japanese" }, "F3 C6");
  await game({ capture_goal: 1 }, "A2 A1 B1");
  await game(against("classic-easy"), "E5 resign");
  for (const clock of [
    { kind: "absolute", main: 600 },
    { kind: "fischer", main: 300, increment: 10 },
    { kind: "byo_yomi", main: 600, period: 30, periods: 3 },
    { kind: "canadian", main: 600, period: 120, moves: 10 },
  ])
    await game({ clock }, "C3 G7 G3");

  await bridge.send({ type: "declare_experience", experience: { kind: "little" } });
  const matched = { ...against("1"), matches_level: true };
  await game(matched, "E5 A1 J9 A9 J1 resign review");
  await bridge.until((view) => view.mistakes?.length);
  await play(bridge, "return_to_game");
  await game(matched, "E5 undo D4");
  await game(matched, "E5");
  await bridge.until((view) => view.can_play);

  const text =
    "(;SZ[9]PB[黑 \\] 甲]PW[Müller]RE[W+R]XY[kept];B[ee]C[Why?]TR[ee](;W[cc]LB[dd:A])(;W[gg]))";
  await bridge.file({ type: "open_text", name: "record.sgf", text });
  await play(bridge, "study");
  const { node } = await bridge.send({ type: "browse", to: { kind: "back" } });
  await bridge.send({ type: "edit", edit: { kind: "comment", node, text: "好棋 <b>" } });
}

/** Copies the first right move of the first lesson and the first problem, and then plays it. */
async function practise(bridge) {
  for (const course of ["lessons", "problems"]) {
    await bridge.send({ type: "practise", course, index: 0 });
    const [point] = (await bridge.act("show_solution")).practice.solution;
    await bridge.act("return_to_game");
    await bridge.send({ type: "practise", course, index: 0 });
    await bridge.send({ type: "play", point });
    await bridge.act("return_to_game");
  }
}

/** Passes a guest on to a room, and notes what is said. */
async function overhear(address) {
  const relay = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  relay.on("connection", (guest) => {
    const host = new WebSocket(`ws://${address}`);
    const opened = once(host, "open");
    for (const [from, speaker, listener] of [
      ["guest", guest, host],
      ["host", host, guest],
    ]) {
      speaker.on("message", async (text) => {
        messages.push(JSON.stringify({ [from]: JSON.parse(text) }));
        await opened;
        listener.send(String(text));
      });
      speaker.on("close", () => listener.close());
      speaker.on("error", () => listener.terminate());
    }
  });
  await once(relay, "listening");
  return relay;
}

/** One game to its count, and a rematch that is left in the middle. */
async function playInRoom(host) {
  const setup = { ...SETUP, ...SMALL, clock: { kind: "fischer", main: 3000, increment: 10 } };
  const command = { type: "open", setup, color: "black", undos: 3, shows_map: true, name: "Host" };
  await host.call("room_command", { command });
  const [code, [address]] = (await host.until((it) => it.room?.invitation?.[1][0])).room.invitation;
  const [relay, guest] = [await overhear(address), new Bridge(programs.bridge, scratchFolder())];
  const seat = { type: "join", address: `127.0.0.1:${relay.address().port}`, name: "Guest" };
  await guest.call("room_command", {
    command: { ...seat, code: code === "000000" ? "1" : "000000" },
  });
  await guest.until((view) => view.room?.status.kind === "refused");
  await guest.call("room_command", { command: { ...seat, code } });

  const script =
    "h:C3 g:D3 g:undo h:agree g:D4 h:pause g:agree g:continue h:pass g:pass g:resume_play " +
    "h:pass g:pass h:accept_count g:accept_count g:rematch h:agree g:C3 h:B2";
  for (const step of script.split(" ")) await play(step[0] === "h" ? host : guest, step.slice(2));
  await guest.until((view) => view.move_number === 2);
  await guest.stop();
  relay.close();
}

const bridge = new Bridge(programs.bridge, data);
await playGames(bridge);
await practise(bridge);
await playInRoom(bridge);
// The window writes this file, which the bridge does not: the settings as they are, with the format.
const changes = { theme: "wood", language: "ja", mask_opacity: 0.8, engine_arguments: ["a b"] };
const settings = { ...(await bridge.call("change_settings", { changes })), format: 1 };
await bridge.stop();

rmSync(out, { recursive: true, force: true });
mkdirSync(out);
rmSync(join(data, "lock"));
writeFileSync(join(data, "settings.json"), JSON.stringify(settings, null, 2));
cpSync(data, join(out, "data"), { recursive: true });

const write = (name, value) =>
  writeFileSync(join(out, name), `${JSON.stringify(value, null, 1)}\n`);
const reopened = new Bridge(programs.bridge, data);
write("contents.json", await contents(reopened));
await reopened.stop();
const game = join(ROOT, "tests/releases/game.sgf");
write("cli.json", { flags: flags(programs.cli), fields: reportFields(programs.cli, game) });
writeFileSync(join(out, "room.jsonl"), `${[...new Set(messages)].join("\n")}\n`);
