/** What the packages' files must agree on. No phone's project can be built without its SDK. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, it]) => it).sort();
const config = JSON.parse(read("src-tauri/tauri.conf.json"));
const ANDROID = "src-tauri/packaging/android/app/src";
const activity = read(
  `${ANDROID}/main/java/${config.identifier.replaceAll(".", "/")}/MainActivity.kt`,
);

test("the phones' packages have the crates' version", () => {
  assert.deepEqual(all(read("Cargo.toml"), /^version = "(.*)"/gm), [config.version]);
});

test("the phones' projects find the script that they call", () => {
  assert.equal(JSON.parse(read("package.json")).scripts.tauri, "tauri");
});

test("the packages offer to open every kind of record", () => {
  const [, listed] = read("src-tauri/crates/record/src/lib.rs").match(/EXTENSIONS.*= (\[.*\])/);
  const extensions = JSON.parse(listed).sort();
  assert.deepEqual(config.bundle.fileAssociations.flatMap((it) => it.ext).sort(), extensions);
  assert.deepEqual(all(read("src-tauri/packaging/mime.xml"), /pattern="\*\.(\w+)"/g), extensions);
});

test("Android's activity has what the page calls, and declares what it asks for", () => {
  const [, called] = read("ui/types/tauri.d.ts").split("DipanAndroid");
  assert.deepEqual(all(activity, /@JavascriptInterface\s+fun (\w+)/g), all(called, /(\w+)\(/g));
  const [event] = all(activity, /new Event\('(\w+)'\)/g);
  assert.ok(read("ui/js/app/back-button.js").includes(`addEventListener("${event}"`));
  const [permission] = all(activity, /("android\.permission\.\w+")/g);
  assert.ok(read(`${ANDROID}/release/AndroidManifest.xml`).includes(permission));
});

test("Apple's packages and the Windows installer list the same languages, among them Dipan's", () => {
  const [mac, ios] = ["Info.plist", "Info.ios.plist"].map((name) => {
    const [, list] = read(`src-tauri/${name}`).match(/CFBundleLocalizations([^]*?)<\/array>/);
    return all(list, /<string>(.*)<\/string>/g);
  });
  assert.deepEqual(mac, ios);
  assert.equal(config.bundle.windows.nsis.languages.length, ios.length);
  const locales = readdirSync(new URL("../../src-tauri/crates/words/locales", import.meta.url));
  for (const name of locales) assert.ok(ios.includes(name.replace(".ftl", "")), name);
});
