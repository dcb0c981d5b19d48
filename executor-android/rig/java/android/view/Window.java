package android.view;

import android.content.Context;
import rig.Hide;
import rig.MainThread;

public class Window {
    @Hide public volatile View content;
    @Hide public volatile int softInputMode;

    private final ViewGroup decor;

    private Window(Context context) { decor = new ViewGroup(context) {}; }

    public View getDecorView() { return decor; }

    public void setSoftInputMode(int mode) {
        MainThread.require();
        softInputMode = mode;
    }

    public void setDecorFitsSystemWindows(boolean fits) {
        MainThread.require();
        decor.fitsSystemWindows = fits;
    }

    @Hide public static Window of(Context context) { return new Window(context); }

    @Hide
    public void setContent(View view) {
        if (view.parent != null) throw new IllegalStateException("The specified child already has a parent");
        content = decor.child = view;
        view.parent = decor;
    }

    @Hide
    public void attach() {
        decor.attach();
        content.attach();
    }
}
