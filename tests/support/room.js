/** Two apps in one room on loopback, the host with Black. */

export async function meet(host, guest, prepare = async () => {}) {
  await host.click("[name=opponent][value=person]");
  await host.click("[name=place][value=room]");
  await host.set("#room-terms [data-setting=name]", "<b>Host</b>");
  await prepare();
  await host.click("#start");
  const [code, [address]] = (await host.untilView((view) => view.room?.invitation?.[1].length)).room
    .invitation;

  await guest.click("[name=opponent][value=person]");
  await guest.click("[data-do=showJoin]");
  await guest.set("#join-address", address);
  await guest.set("#join-code", code === "000000" ? "000001" : "000000");
  await guest.click("#join-room");
  await guest.untilText("#join-status", /code is wrong/);
  await guest.set("#join-code", code);
  await guest.click("#join-room");
  for (const app of [host, guest])
    await app.untilView((view) => view.room?.status.kind === "connected");
}
