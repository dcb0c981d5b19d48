package android.view;

import android.graphics.Rect;

public interface SurfaceHolder {
    Rect getSurfaceFrame();
}
