package android.view;

import android.content.Context;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityManager;
import rig.MainThread;

/** A window's one group, which stands for both its decor and its content frame. */
public abstract class ViewGroup extends View implements ViewParent {
    View child;
    boolean fitsSystemWindows = true;

    public ViewGroup(Context context) { super(context); }

    public View getChildAt(int index) {
        MainThread.require();
        return index == 0 ? child : null;
    }

    @Override
    public boolean requestSendAccessibilityEvent(View child, AccessibilityEvent event) {
        MainThread.require();
        AccessibilityManager.SERVICE.sendAccessibilityEvent(event);
        return true;
    }
}
