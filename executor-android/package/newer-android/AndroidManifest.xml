<?xml version="1.0" encoding="utf-8"?>
<!-- What the manifest needs and Debian's framework resources, from API level 29, lack. It is only
     compiled against, never shipped. -->
<manifest package="android" />
