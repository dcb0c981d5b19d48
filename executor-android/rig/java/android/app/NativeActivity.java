package android.app;

import android.content.res.Configuration;
import android.os.Bundle;
import android.view.SurfaceHolder;
import android.view.View;
import rig.DexLoader;
import rig.Folders;
import rig.Manifest;
import rig.Ndk;

public class NativeActivity extends Activity {
    private static final String NATIVE_STATE = "android:native_state";

    @Override
    protected void onCreate(Bundle state) {
        getWindow().setContent(new View(this));
        ((DexLoader) getClass().getClassLoader()).findLibrary(Manifest.attribute("meta-data", "value"));
        byte[] saved = state == null ? null : (byte[]) state.values.get(NATIVE_STATE);
        Ndk.onCreate(this, Folders.APP_FILES.toString(), saved);
        super.onCreate(state);
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        state.values.put(NATIVE_STATE, Ndk.onSaveInstanceState());
    }

    @Override
    protected void onDestroy() {
        Ndk.onInputQueueDestroyed();
        Ndk.onDestroy();
        super.onDestroy();
    }

    @Override protected void onStart() { super.onStart(); Ndk.onStart(); }
    @Override protected void onResume() { super.onResume(); Ndk.onResume(); }
    @Override protected void onPause() { super.onPause(); Ndk.onPause(); }
    @Override protected void onStop() { super.onStop(); Ndk.onStop(); }
    @Override public void onConfigurationChanged(Configuration configuration) { Ndk.onConfigurationChanged(); }
    @Override public void onWindowFocusChanged(boolean focused) { Ndk.onWindowFocusChanged(focused); }

    public void surfaceCreated(SurfaceHolder holder) { Ndk.onSurfaceCreated(); }
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) { Ndk.onSurfaceChanged(); }
    public void surfaceRedrawNeeded(SurfaceHolder holder) { Ndk.onSurfaceRedrawNeeded(); }
    public void surfaceDestroyed(SurfaceHolder holder) { Ndk.onSurfaceDestroyed(); }
}
