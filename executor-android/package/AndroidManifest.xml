<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask apk` adds the version, the SDK levels and the site's links. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.quintet.game">
  <uses-permission android:name="android.permission.VIBRATE" />
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />
  <!-- A Chromebook may have only a keyboard and a trackpad. -->
  <uses-feature android:name="android.hardware.touchscreen" android:required="false" />

  <application
      android:allowBackup="true"
      android:appCategory="game"
      android:enableOnBackInvokedCallback="true"
      android:extractNativeLibs="true"
      android:icon="@mipmap/icon"
      android:label="Quintet"
      android:theme="@style/Quintet">
    <!-- A process can run one activity, once: hence singleTask, and configChanges. -->
    <activity
        android:name=".GameActivity"
        android:configChanges="@integer/survived_changes"
        android:exported="true"
        android:launchMode="singleTask">
      <meta-data android:name="android.app.lib_name" android:value="quintet" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
      <intent-filter>
        <action android:name="android.intent.action.SEND" />
        <category android:name="android.intent.category.DEFAULT" />
        <data android:mimeType="text/plain" />
        <data android:mimeType="text/csv" />
        <data android:mimeType="text/comma-separated-values" />
      </intent-filter>
      <!-- SITE -->
    </activity>
  </application>
</manifest>
