package android.view;

import android.content.Context;
import android.os.IBinder;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.ArrayList;
import java.util.List;
import rig.Check;
import rig.Device;
import rig.Hide;
import rig.MainThread;

public class View {
    private static final int ID_CONTENT = 0x01020002;

    public interface OnHoverListener {
        boolean onHover(View view, MotionEvent event);
    }

    public static class AccessibilityDelegate {
        public AccessibilityNodeProvider getAccessibilityNodeProvider(View host) { return null; }
    }

    @Hide public boolean focused;
    ViewGroup parent;
    private final Context context;
    private final List<Runnable> untilAttached = new ArrayList<>();
    private boolean attached;
    private AccessibilityDelegate delegate;
    private OnHoverListener onHover;

    public View(Context context) {
        MainThread.require();
        this.context = context;
    }

    public final Context getContext() { return context; }

    /** One of the few that any thread may call. */
    public synchronized boolean post(Runnable work) {
        if (attached) MainThread.post(work);
        else untilAttached.add(work);
        return true;
    }

    synchronized void attach() {
        attached = true;
        untilAttached.forEach(MainThread::post);
        untilAttached.clear();
    }

    public final View findViewById(int id) {
        MainThread.require();
        return id == ID_CONTENT && this instanceof ViewGroup group && group.child != null ? this : null;
    }

    public WindowInsets getRootWindowInsets() {
        MainThread.require();
        return attached ? new WindowInsets() : null;
    }

    public void getLocationOnScreen(int[] location) {
        MainThread.require();
        location[0] = parent.fitsSystemWindows ? Device.pixels(Device.cutout.left) : 0;
        location[1] = parent.fitsSystemWindows ? Device.pixels(Device.cutout.top) : 0;
    }

    public final ViewParent getParent() { MainThread.require(); return parent; }
    public final boolean requestFocus() { MainThread.require(); return focused = true; }
    public void invalidate() { MainThread.require(); }
    public IBinder getWindowToken() { throw Check.fault("no stand-in for a window's token"); }

    public AccessibilityDelegate getAccessibilityDelegate() { MainThread.require(); return delegate; }
    public void setAccessibilityDelegate(AccessibilityDelegate next) { MainThread.require(); delegate = next; }
    public void setOnHoverListener(OnHoverListener listener) { MainThread.require(); onHover = listener; }

    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        MainThread.require();
        return delegate == null ? null : delegate.getAccessibilityNodeProvider(this);
    }

    @Hide
    public void dispatchHover(MotionEvent event) {
        if (onHover != null) onHover.onHover(this, event);
    }
}
