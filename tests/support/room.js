/**
 * Opens a room on loopback in `host`, who plays Black, and has `guest` join it after a wrong code.
 */

export async function joinOneRoom(host, guest, prepare = async () => {}) {
  for (const app of [host, guest]) {
    await app.sendPlayerCommand({ type: "see_map" });
    await app.visit("play");
    await app.click("[data-do=friendNearby]");
  }
  await host.click("[data-do=openRoom]");
  await host.untilText("#room-terms", /./);
  await host.set("[name=own_name]", "<b>Host</b>");
  await prepare();
  await host.click("#start");
  const {
    code,
    addresses: [address],
  } = (await host.untilView((view) => view.room?.invitation?.addresses.length)).room.invitation;

  await guest.click("[data-do=showJoin]");
  await guest.untilText("#join", /./);
  await guest.set("#join-address", address);
  await guest.set("#join-code", code === "000000" ? "000001" : "000000");
  await guest.click("#join-room");
  await guest.untilText("#join-status", /code is wrong/);
  await guest.set("#join-code", code);
  await guest.click("#join-room");
  for (const app of [host, guest]) {
    await app.untilView((view) => view.room?.status.kind === "connected");
    await app.untilScreen("table");
  }
}
