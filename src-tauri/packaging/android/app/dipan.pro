# Only the page calls these, so the optimiser would take them for unused.
-keepclassmembers class org.dipan.go.MainActivity$Services {
  @android.webkit.JavascriptInterface <methods>;
}
