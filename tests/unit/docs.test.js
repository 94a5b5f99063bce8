/** The docs' links must lead to files and headings that exist. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const docs = readdirSync(join(ROOT, "docs"), { recursive: true }).map((name) => join("docs", name));
const pages = [...readdirSync(ROOT), ...docs].filter((name) => name.endsWith(".md"));

/** Returns a page without its code blocks, whose text can look like links and headings. */
const prose = (page) => readFileSync(join(ROOT, page), "utf8").replace(/^```[^]*?^```/gm, "");

/** Returns the anchors that GitHub gives a page's headings. */
function anchors(page) {
  const headings = [...prose(page).matchAll(/^#+ (.+)$/gm)].map(([, text]) => text.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

/** Returns a page's relative links and pictures, with their paths from the repository's root. */
function links(page) {
  return [...prose(page).matchAll(/(?:\]\(|src=")([^)"\s]+)/g)]
    .map(([, target]) => target)
    .filter((target) => !/^[a-z]+:/.test(target))
    .map((target) => {
      const [file, anchor] = target.split("#");
      return { page, target, anchor, path: file ? join(dirname(page), file) : page };
    });
}

const leadsSomewhere = ({ path, anchor }) =>
  existsSync(join(ROOT, path)) && (anchor === undefined || anchors(path).includes(anchor));

test("every relative link leads to a file, and every anchor to a heading", () => {
  const broken = pages.flatMap(links).filter((link) => !leadsSomewhere(link));
  assert.deepEqual(
    broken.map(({ page, target }) => `${page}: ${target}`),
    [],
  );
});

test("the README links to every other page", () => {
  const linked = links("README.md").map(({ path }) => path);
  assert.deepEqual(
    pages.filter((page) => !linked.includes(page)),
    ["README.md"],
  );
});

test("the guide's glossary says what the app's does", () => {
  const messages = readFileSync(join(ROOT, "src-tauri/crates/words/locales/en.ftl"), "utf8");
  const inApp = [...messages.matchAll(/^meaning-\w+ = (.*)$/gm)].map(([, text]) => text);
  const rows = [...prose("docs/guide/glossary.md").matchAll(/^\| .* \| (.*\.) \|$/gm)];
  assert.deepEqual(rows.map(([, text]) => text).sort(), inApp.sort());
});
