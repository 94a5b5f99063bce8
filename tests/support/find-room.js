/**
 * Starts two apps, of which one finds the other's room. A test runs this in a network namespace.
 */

import assert from "node:assert/strict";
import { App, until } from "./app.js";

const [host, guest] = [0, 1].map(() => new App({ env: { DIPAN_LAN_BIND: "" } }));
try {
  for (const app of [host, guest]) {
    await app.start();
    await app.sendPlayerCommand({ type: "see_map" });
    await app.visit("play");
    await app.click("[data-do=friendNearby]");
  }
  await host.click("[data-do=openRoom]");
  await host.untilText("#room-terms", /./);
  await host.set("[name=own_name]", "Mina");
  await host.click("#start");
  const { code } = (await host.untilView((view) => view.room?.invitation)).room.invitation;

  await guest.click("[data-do=showJoin]");
  await guest.untilText("#found-rooms", /192\.0\.2\.1:/);
  assert.doesNotMatch(await guest.text("#found-rooms"), /Mina/);
  await guest.click("#found-rooms button");
  const address = await until(() => guest.run(() => document.querySelector("#join-address").value));
  assert.match(address, /^192\.0\.2\.1:/);
  await guest.set("#join-code", code);
  await guest.click("#join-room");
  await host.untilView((view) => view.room.status.kind === "connected");
} finally {
  await Promise.all([host.kill(), guest.kill()]);
}
