/** Walks through every screen, and calls `look` with the name of each. */

const RECORD = `(;SZ[19]KM[6.5]PB[Honinbo Shusaku]BR[4d]PW[井上幻庵因碩]RE[B+2]DT[1846-09-11]RU[AGA]
  ;B[qd];W[dc];B[pq];W[oc];B[cp];W[cf];B[ep];W[qo];B[pe]C[A quiet move, and a sure one.]TR[pe]LB[np:A][pk:B]
  (;W[np];B[po];W[pp];B[op])(;W[pk];B[qm](;W[pl])(;W[om])))`;

export async function tour(phone, look) {
  const close = () =>
    phone.run(() => [...document.querySelectorAll("dialog[open]")].at(-1).close());
  const send = (command) =>
    phone.run(async (it) => (await import("/js/state.js")).send(it), command);
  const act = (action) => send({ type: "act", action });
  const dialog = async (name, selector) => {
    await phone.run((it) => document.querySelector(it).click(), selector);
    await phone.untilText("dialog[open]", /./);
    await look(name);
    await close();
  };

  await phone.run(
    () =>
      document.querySelector("dialog[open]") ??
      document.querySelector("[data-do=chooseGame]").click(),
  );
  await phone.untilText("#start", /./);
  await look("start");
  await send({ type: "open_demo" });
  await phone.settled();
  await look("game");
  await act("pass");
  await act("pass");
  await phone.untilView((view) => view.count);
  await look("count");

  await phone.run(
    async (text) =>
      (await import("/js/state.js")).sendFileCommand({ type: "open_text", name: "game.sgf", text }),
    RECORD,
  );
  await phone.settled();
  await look("notice");
  await send({ type: "dismiss_notices" });
  await send({ type: "browse", to: { kind: "move", number: 9 } });
  await phone.settled();
  await look("study");
  const unfold = (open) =>
    phone.run(
      (open) =>
        document.querySelectorAll("#app details, #sheet details").forEach((it) => (it.open = open)),
      open,
    );
  await unfold(true);
  await phone.run(() => document.querySelector("#tools").scrollIntoView());
  await look("edit");
  await act("return_to_game");
  await phone.clickInSheet();
  await look("folds");
  await unfold(false);
  await phone.run(() => document.querySelector("#sheet").close());
  await dialog("games", "#places [data-do=showGames]");
  await dialog("details", "[data-do=showDetails]");
  await dialog("diagram", "[data-do=showDiagram]");
  await dialog("text", "[data-do=showText]");
  await dialog("keys", "[data-do=showKeys]");
  await dialog("confirm", "[data-do=resetSettings]");
}
