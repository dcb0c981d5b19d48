package android.content.res;

import android.util.DisplayMetrics;
import rig.Hide;

public class Resources {
    @Hide public Resources() {}

    public DisplayMetrics getDisplayMetrics() { return new DisplayMetrics(); }
}
