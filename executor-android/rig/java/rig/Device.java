package rig;

import android.graphics.Insets;

/** The phone's settings and shape. Change them through {@link App#reconfigure}. */
public final class Device {
    public static final int NEWEST_LEVEL = 36;
    public static final int LEVEL = Integer.getInteger("rig.level", NEWEST_LEVEL);

    /** In density-independent pixels, like the insets. */
    public static volatile int width = 390, height = 844;
    /** Not 1, so that pixels cannot be taken for dp unnoticed, and low, so that drawing is quick. */
    public static volatile float density = 1.5f;
    public static volatile Insets cutout = Insets.of(0, 32, 0, 0), bars = Insets.of(0, 0, 0, 24);
    public static volatile String languages = "en-US";
    public static volatile boolean night;

    public static int pixels(int dp) {
        return Math.round(dp * density);
    }

    /** Starts the parts of Android that a process has before any of the app's code runs. */
    public static void boot() {
        System.load(Folders.LIBRARIES.resolve("libandroid.so").toString());
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            Check.fault("uncaught on " + thread.getName() + ": " + error);
        });
        Ndk.boot(LEVEL, Folders.UNPACKED.resolve("assets").toString());
        Ndk.watchJni(Api.class);
        publish();
        MainThread.start();
    }

    static void publish() {
        Ndk.configure(pixels(160), width > height, night, languages);
    }
}
