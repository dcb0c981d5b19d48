package rig;

/** The way into the stand-ins for the native libraries. Each group is a file in `native`. */
public final class Ndk {
    // loader.c
    public static native void loadApp(String path);

    // libc.c
    public static native void kill();
    public static native int open(String path, String mode);
    public static native void close(int fd);

    // assets.c
    static native void boot(int level, String assets);
    static native void configure(int dpi, boolean landscape, boolean night, String locale);

    // looper.c
    static native void prepareMainLooper();
    static native void pollMainLooper();
    static native void wakeMainLooper();
    public static native boolean isAppResting();

    // activity.c
    public static native void onCreate(Object activity, String files, byte[] state);
    public static native void onStart();
    public static native void onResume();
    public static native void onPause();
    public static native void onStop();
    public static native void onDestroy();
    public static native byte[] onSaveInstanceState();
    public static native void onWindowFocusChanged(boolean focused);
    public static native void onConfigurationChanged();
    public static native void onInputQueueCreated();
    public static native void onInputQueueDestroyed();
    public static native void onSurfaceCreated();
    public static native void onSurfaceChanged();
    public static native void onSurfaceRedrawNeeded();
    public static native void onSurfaceDestroyed();
    static native void onContentRectChanged();
    static native void sizeWindow(int width, int height);
    static native void retireWindow();

    // input.c
    static native void sendKey(int action, int key);
    static native void sendMotion(int action, float x, float y);
    static native boolean isInputFinished();
    static native boolean wasInputHandled();

    // window.c
    public static native long frames();
    public static native int[] picture();

    // aaudio.c
    public static native void changeAudioDevice();
    public static native void setAudioUnavailable(boolean unavailable);
    public static native int playingStreams();
    public static native long audioFrames();
    public static native float takeAudioPeak();

    // jni_watch.c
    static native void watchJni(Class<?> api);
    static native int globalReferences();
    static native int localReferences(long thread);
}
