<?xml version="1.0" encoding="utf-8"?>
<!-- Gradle merges this into the manifest that Tauri writes. -->
<manifest
  xmlns:android="http://schemas.android.com/apk/res/android"
  xmlns:tools="http://schemas.android.com/tools">
  <uses-permission android:name="android.permission.ACCESS_LOCAL_NETWORK" />
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
  <uses-permission android:name="android.permission.ACCESS_WIFI_STATE" />
  <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />

  <!-- Without this the web view finds no camera app on Android 11 and later. -->
  <queries>
    <intent>
      <action android:name="android.media.action.IMAGE_CAPTURE" />
    </intent>
  </queries>

  <application>
    <!-- An activity that is made anew loads the page again, so no change of the device may cause that. -->
    <activity
      android:name="org.dipan.go.MainActivity"
      android:configChanges="orientation|keyboardHidden|keyboard|screenSize|locale|smallestScreenSize|screenLayout|uiMode|density|fontScale|fontWeightAdjustment|layoutDirection|navigation|touchscreen|colorMode|grammaticalGender|mcc|mnc"
      android:exported="true"
      android:windowSoftInputMode="adjustResize"
      tools:replace="android:configChanges">
      <!-- Android knows no type for GIB, NGF or UGF, and their URIs need not end in a name. -->
      <intent-filter>
        <action android:name="android.intent.action.VIEW" />
        <action android:name="android.intent.action.SEND" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:mimeType="application/octet-stream" />
        <data android:mimeType="application/x-go-sgf" />
      </intent-filter>
    </activity>
  </application>
</manifest>
