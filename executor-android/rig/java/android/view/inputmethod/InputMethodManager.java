package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;

/** The activity's glue looks these up as it starts. The game does not call them. */
public abstract class InputMethodManager {
    private InputMethodManager() {}

    public abstract boolean showSoftInput(View view, int flags);
    public abstract boolean hideSoftInputFromWindow(IBinder token, int flags);
}
