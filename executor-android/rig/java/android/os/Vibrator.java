package android.os;

import rig.Hide;
import rig.Manifest;

public class Vibrator {
    @Hide public static final Vibrator SERVICE = new Vibrator();
    @Hide public volatile int count;

    private Vibrator() {}

    public synchronized void vibrate(VibrationEffect effect) {
        if (!Manifest.hasPermission("VIBRATE")) throw new SecurityException("Requires VIBRATE permission");
        count++;
    }
}
