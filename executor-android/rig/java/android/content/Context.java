package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import android.media.AudioManager;
import android.os.Vibrator;
import android.view.accessibility.AccessibilityManager;
import java.io.File;
import rig.App;
import rig.Check;
import rig.Folders;
import rig.Manifest;

public abstract class Context {
    public static final String INPUT_METHOD_SERVICE = "input_method";

    public String getPackageName() { return Manifest.attribute("manifest", "package"); }
    public ClassLoader getClassLoader() { return App.activity.getClass().getClassLoader(); }
    public File getCacheDir() { return Folders.APP_CACHE.toFile(); }
    public AssetManager getAssets() { return new AssetManager(); }
    public Resources getResources() { return new Resources(); }
    public ContentResolver getContentResolver() { return new ContentResolver() {}; }

    public Object getSystemService(String name) {
        return switch (name) {
            case "accessibility" -> AccessibilityManager.SERVICE;
            case "audio" -> AudioManager.SERVICE;
            case "clipboard" -> ClipboardManager.SERVICE;
            case "vibrator" -> Vibrator.SERVICE;
            default -> throw Check.fault("no stand-in for the service " + name);
        };
    }
}
