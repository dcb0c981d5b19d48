<?xml version="1.0" encoding="utf-8"?>
<resources>
  <!-- Every CONFIG_ bit of ActivityInfo. Debian's resources lack the names of the newer ones, such as
       bold text, so the manifest cannot list them. -->
  <integer name="survived_changes">0xd000ffff</integer>
</resources>
