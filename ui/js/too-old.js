/**
 * Says so if the web view cannot run Dipan. Such a one may not even parse the other files, so this
 * is no module, has its own words, and keeps to ES2015.
 */
(function () {
  if (CSS.supports("selector(:has(a))") && CSS.supports("container-type", "size")) return;
  /** @type {[RegExp, string][]} */
  const messages = [
    [
      /^zh-(hant|tw|hk|mo)/i,
      "這部裝置的網頁元件太舊，無法執行 Dipan。請更新系統；在 Android 上，請到應用程式商店更新「Android System WebView」。你的棋局不受影響。",
    ],
    [
      /^zh/i,
      "这台设备的网页组件太旧，无法运行 Dipan。请更新系统；在 Android 上，请到应用商店更新“Android System WebView”。你的棋局不受影响。",
    ],
    [
      /^ja/i,
      "この端末の WebView が古いため、Dipan を起動できません。システムを更新してください。Android ではアプリストアで「Android System WebView」を更新します。対局の記録は残っています。",
    ],
    [
      /^ko/i,
      "이 기기의 WebView가 오래되어 Dipan을 실행할 수 없습니다. 시스템을 업데이트하세요. Android에서는 앱 스토어에서 “Android System WebView”를 업데이트하세요. 대국 기록은 그대로 있습니다.",
    ],
    [
      /^/,
      "This device’s web view is too old for Dipan. Update the system or, on Android, “Android System WebView” in the app store. Your games are safe.",
    ],
  ];
  const message = document.createElement("p");
  message.id = "too-old";
  message.textContent = messages.filter((it) => it[0].test(navigator.language))[0][1];
  document.documentElement.classList.add("too-old");
  document.body.appendChild(message);
})();
