/**
 * Tells the user if the web view is too old to run Dipan. Such a web view may not even parse the
 * other files, so this one is no module, imports nothing, and keeps to ES2015.
 */
(function () {
  if (CSS.supports("selector(:has(a))") && CSS.supports("container-type", "size")) return;
  const message = document.createElement("p");
  message.id = "too-old";
  // The English text stays if the web view cannot reach Rust either.
  message.textContent =
    "This device’s web view is too old for Dipan. Update the system or, on Android, “Android System WebView” in the app store. Your games are safe.";
  document.documentElement.classList.add("too-old");
  document.body.appendChild(message);
  if (!window.__TAURI__) return;
  window.__TAURI__.core
    .invoke("handle", { request: { type: "words", system_tags: navigator.languages } })
    .then((response) => (message.textContent = response.value.messages["app-too_old"]));
})();
