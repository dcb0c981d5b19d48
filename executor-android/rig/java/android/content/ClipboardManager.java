package android.content;

import rig.App;
import rig.Hide;

public class ClipboardManager {
    @Hide public static final ClipboardManager SERVICE = new ClipboardManager();

    private volatile ClipData clip;

    private ClipboardManager() {}

    /** Only the app that has the focus may read it. */
    public ClipData getPrimaryClip() { return App.activity.focused ? clip : null; }
    public void setPrimaryClip(ClipData clip) { this.clip = clip; }
}
