<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask apk` adds the version and the SDK levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.quintet.game">
  <uses-permission android:name="android.permission.VIBRATE" />
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />

  <!-- Without enableOnBackInvokedCallback="false", Android 16 sends no Back key. -->
  <application
      android:appCategory="game"
      android:enableOnBackInvokedCallback="false"
      android:extractNativeLibs="true"
      android:hasCode="false"
      android:icon="@mipmap/icon"
      android:label="Quintet"
      android:theme="@style/Quintet">
    <!-- A process can run one activity, once: hence singleTask, and configChanges. -->
    <activity
        android:name="android.app.NativeActivity"
        android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
        android:exported="true"
        android:launchMode="singleTask">
      <meta-data android:name="android.app.lib_name" android:value="quintet" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
