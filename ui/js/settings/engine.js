/**
 * Creates the card in Settings where the user sets up a GTP engine and tests it.
 * @import { Watch } from "../state.js"
 */

import { el, setText } from "../dom.js";
import { t } from "../i18n.js";
import { ask } from "../ipc.js";
import { changeSettings, settings } from "../state.js";
import { button, field, textInput, titleBlock } from "../widgets.js";
import { describeError } from "../words.js";

/** Rust writes a KataGo configuration file of this name into the engine's working folder. */
const KATAGO_CONFIG_FILE_NAME = "dipan-katago.cfg";

/** @param {Watch} watch */
export function engineCard(watch) {
  const program = textInput({ id: "engine-program", autocapitalize: "off", placeholder: "gnugo" });
  const args = el("textarea", {
    id: "engine-arguments",
    rows: 5,
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "--mode\ngtp",
  });
  const timeout = el("input", {
    type: "number",
    id: "engine-patience",
    min: 1,
    max: 3600,
    required: true,
  });
  const testResult = el("p", { id: "engine-verdict", role: "status" });
  const test = button({ id: "test-engine", onclick: testEngine }, t("outside-test"));
  const attach = button({ id: "attach-katago", onclick: attachKataGo }, t("outside-katago"));

  const typed = () => ({
    engine_program: program.value.trim() || null,
    engine_arguments: args.value
      .split("\n")
      .map((argument) => argument.trim())
      .filter(Boolean),
  });

  async function testEngine() {
    test.disabled = attach.disabled = true;
    setText(testResult, t("outside-testing"));
    try {
      await changeSettings(typed());
      setText(testResult, t("outside-works", { name: await ask({ type: "test_engine" }) }));
    } catch (problem) {
      setText(testResult, describeError(problem));
    } finally {
      test.disabled = attach.disabled = false;
    }
  }

  async function attachKataGo() {
    const engine_program = await ask({ type: "choose_file", title: t("dialog-katago_title") });
    const network =
      engine_program && (await ask({ type: "choose_file", title: t("dialog-network_title") }));
    if (!network) return;
    const engine_arguments = ["gtp", "-model", network, "-config", KATAGO_CONFIG_FILE_NAME];
    await changeSettings({ engine_program, engine_arguments });
    await testEngine();
  }

  program.onchange = args.onchange = () => {
    setText(testResult, "");
    return changeSettings(typed());
  };
  timeout.onchange = () =>
    timeout.reportValidity() && changeSettings({ engine_patience: timeout.valueAsNumber });
  watch((view, previous) => {
    // The fields are filled only when the settings change, so that a new view does not erase what
    // is being typed.
    if (view !== previous) return;
    program.value = settings.engine_program ?? "";
    args.value = settings.engine_arguments.join("\n");
    timeout.value = String(settings.engine_patience);
  });
  const fields = [
    field(t("outside-program"), program),
    field(t("outside-arguments"), args),
    field(t("outside-patience"), timeout),
  ];
  return el(
    "div",
    { id: "outside-engine", className: "card" },
    titleBlock(t("outside-engine"), t("outside-engine_help")),
    el("div", "", ...fields),
    el("div", "buttons", attach, test),
    testResult,
  );
}
