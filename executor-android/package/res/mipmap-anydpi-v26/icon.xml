<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask apk` makes both layers from the site's icon.svg. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@color/ground" />
  <foreground android:drawable="@drawable/emblem" />
  <monochrome android:drawable="@drawable/emblem" />
</adaptive-icon>
