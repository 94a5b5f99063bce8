/** Sheets in Simplified Chinese on a system like iOS, whose only readable CJK font is Japanese. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, TARGET, isInstalled, scratchFolder } from "../support/phone.js";
import { slowTest } from "../support/slow.js";

const JAPANESE_FONTS = "/usr/share/fonts/opentype/ipafont-gothic";
const skip =
  !(existsSync(JAPANESE_FONTS) && isInstalled("pdftotext")) && "needs IPAGothic and Poppler";

slowTest("the font that the iOS app brings has what a Japanese one lacks", { skip }, () => {
  const folder = scratchFolder();
  const [program, config, sheet] = ["dipan-cli", "fonts.conf", "sheet.pdf"].map((name) =>
    join(folder, name),
  );
  copyFileSync(join(TARGET, "debug/dipan-cli"), program);
  writeFileSync(config, `<fontconfig><dir>${JAPANESE_FONTS}</dir></fontconfig>`);
  function printSheet() {
    const args = ["sheet", sheet, "--language", "zh-Hans", "--title", "围棋练习题"];
    execFileSync(program, args, { env: { FONTCONFIG_FILE: config }, stdio: "pipe" });
    return String(execFileSync("pdftotext", [sheet, "-"]));
  }
  assert.match(printSheet(), /U\+56F4/);

  const fonts = join(folder, "assets/fonts");
  mkdirSync(fonts, { recursive: true });
  execFileSync(join(ROOT, "scripts/chinese-font"), [fonts]);
  const text = printSheet();
  assert.match(text, /围棋练习题/);
  assert.doesNotMatch(text, /U\+/);
});
