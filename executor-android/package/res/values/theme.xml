<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!-- Edge to edge on every version, as Android 15 enforces. The status bar is hidden because its
       white icons would be lost on a pale board. -->
  <style name="Quintet" parent="@android:style/Theme.Material.NoActionBar.Fullscreen">
    <item name="android:navigationBarColor">@android:color/transparent</item>
    <item name="android:statusBarColor">@android:color/transparent</item>
    <item name="android:windowBackground">@color/ground</item>
    <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
  </style>
</resources>
