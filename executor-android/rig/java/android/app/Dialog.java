package android.app;

import static rig.Check.check;

import android.content.Context;
import android.content.DialogInterface;
import android.view.Window;
import rig.App;
import rig.Hide;
import rig.MainThread;

public class Dialog implements DialogInterface {
    @Hide public static volatile Dialog showing;

    private final Window window;
    private DialogInterface.OnDismissListener onDismiss;

    public Dialog(Context context) {
        MainThread.require();
        check(context instanceof Activity, "a dialog needs the activity as its context");
        window = Window.of(context);
    }

    public Window getWindow() { return window; }
    public void setOnDismissListener(DialogInterface.OnDismissListener listener) { onDismiss = listener; }

    public void show() {
        MainThread.require();
        check(showing == null, "one dialog was shown over another");
        showing = this;
        MainThread.post(window::attach);
        MainThread.post(App::moveFocus);
    }

    /** The listener is told by a message, and so only later. */
    @Override
    public void dismiss() {
        if (showing != this) return;
        showing = null;
        if (onDismiss != null) MainThread.post(() -> onDismiss.onDismiss(this));
        MainThread.post(App::moveFocus);
    }
}
