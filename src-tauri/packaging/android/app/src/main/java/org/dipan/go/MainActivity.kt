package org.dipan.go

import android.content.Intent
import android.content.pm.PackageManager
import android.net.wifi.WifiManager
import android.os.Build
import android.os.Bundle
import android.os.Environment
import android.util.Base64
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.content.FileProvider
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"
private const val LOCAL_NETWORK_SINCE_SDK = 37

class MainActivity : TauriActivity() {
  /** Without it many devices drop the multicast that rooms are found by. */
  private var multicast: WifiManager.MulticastLock? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    // A restored activity is handed its first intent again, whose file was opened long ago.
    val isFromHistory = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromHistory) intent = Intent(Intent.ACTION_MAIN)
    super.onCreate(savedInstanceState)
    keepClearOfTheSystem()
    // The system may have ended the app while the camera was open.
    deleteCameraFiles()
  }

  override fun onWebViewCreate(webView: WebView) {
    // Tauri's own handler of Back stays with the first activity, and is lost if that is made anew.
    val back =
      object : OnBackPressedCallback(false) {
        override fun handleOnBackPressed() {
          webView.evaluateJavascript("document.dispatchEvent(new Event('backbutton'))", null)
        }
      }
    onBackPressedDispatcher.addCallback(this, back)
    webView.addJavascriptInterface(Services(webView, back), "DipanAndroid")
  }

  override fun onStart() {
    super.onStart()
    multicast?.acquire()
  }

  override fun onStop() {
    multicast?.release()
    super.onStop()
  }

  /** All but the newest web views tell the page that its safe area is the whole screen. */
  private fun keepClearOfTheSystem() {
    val covering =
      WindowInsetsCompat.Type.systemBars() or
        WindowInsetsCompat.Type.displayCutout() or
        WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, all ->
      val insets = all.getInsets(covering)
      view.setPadding(insets.left, insets.top, insets.right, insets.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  private fun openLocalNetwork() {
    val isGranted = checkSelfPermission(LOCAL_NETWORK) == PackageManager.PERMISSION_GRANTED
    if (Build.VERSION.SDK_INT >= LOCAL_NETWORK_SINCE_SDK && !isGranted) {
      requestPermissions(arrayOf(LOCAL_NETWORK), 0)
    }
    if (multicast == null) {
      val wifi = applicationContext.getSystemService(WifiManager::class.java)
      multicast = wifi?.createMulticastLock("rooms")?.apply { setReferenceCounted(false) }
    }
    multicast?.acquire()
  }

  /** The web view has the camera write into this folder, and never empties it. */
  private fun deleteCameraFiles() {
    getExternalFilesDir(Environment.DIRECTORY_PICTURES)?.listFiles()?.forEach { it.delete() }
  }

  private fun share(name: String, type: String, content: ByteArray) {
    val file = File(cacheDir, name).apply { writeBytes(content) }
    val uri = FileProvider.getUriForFile(this, "$packageName.fileprovider", file)
    val intent =
      Intent(Intent.ACTION_SEND)
        .setType(type)
        .putExtra(Intent.EXTRA_STREAM, uri)
        .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
    runOnUiThread { startActivity(Intent.createChooser(intent, null)) }
  }

  /** The page calls these as `DipanAndroid`, on a thread of the web view's. */
  inner class Services(private val webView: WebView, private val back: OnBackPressedCallback) {
    @JavascriptInterface
    fun catchBack(isOn: Boolean) {
      runOnUiThread { back.isEnabled = isOn }
    }

    @JavascriptInterface
    fun useLocalNetwork() {
      runOnUiThread { openLocalNetwork() }
    }

    @JavascriptInterface
    fun keepScreenOn(isOn: Boolean) {
      runOnUiThread { webView.keepScreenOn = isOn }
    }

    @JavascriptInterface
    fun shareRecord(sgf: String) = share("game.sgf", "application/x-go-sgf", sgf.toByteArray())

    @JavascriptInterface
    fun sharePicture(jpegInBase64: String) =
      share("board.jpg", "image/jpeg", Base64.decode(jpegInBase64, Base64.DEFAULT))

    @JavascriptInterface
    fun deleteCameraFiles() = this@MainActivity.deleteCameraFiles()
  }
}
