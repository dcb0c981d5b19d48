package android.app;

import static rig.Check.check;

import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.View;
import android.view.Window;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import rig.Api;
import rig.Hide;
import rig.MainThread;
import rig.Request;

public class Activity extends Context {
    @Hide public volatile Request request;
    @Hide public volatile Intent started;
    @Hide public volatile boolean focused, movedToBack;

    private final Application application = new Application();
    private final Window window = Window.of(this);
    private final List<OnBackInvokedCallback> backCallbacks = new CopyOnWriteArrayList<>();
    private volatile Intent intent;
    private boolean calledSuper;

    public final Application getApplication() { return application; }
    public Window getWindow() { return window; }
    public Intent getIntent() { return intent; }
    public View findViewById(int id) { return window.getDecorView().findViewById(id); }

    public boolean moveTaskToBack(boolean nonRoot) {
        movedToBack = true;
        return true;
    }

    public void startActivity(Intent intent) { started = intent; }

    public void startActivityForResult(Intent intent, int code) { request = new Request(intent, code); }

    public OnBackInvokedDispatcher getOnBackInvokedDispatcher() {
        Api.since(33);
        return new OnBackInvokedDispatcher() {
            @Override
            public void registerOnBackInvokedCallback(int priority, OnBackInvokedCallback callback) {
                MainThread.require();
                if (priority < 0) throw new IllegalArgumentException("negative priority");
                backCallbacks.remove(callback);
                backCallbacks.add(0, callback);
            }

            @Override
            public void unregisterOnBackInvokedCallback(OnBackInvokedCallback callback) {
                MainThread.require();
                backCallbacks.remove(callback);
            }
        };
    }

    protected void onCreate(Bundle state) { calledSuper = true; }
    protected void onStart() { calledSuper = true; }
    protected void onResume() { calledSuper = true; }
    protected void onPause() { calledSuper = true; }
    protected void onStop() { calledSuper = true; }
    protected void onDestroy() { calledSuper = true; }
    protected void onSaveInstanceState(Bundle state) {}
    protected void onNewIntent(Intent intent) {}
    protected void onActivityResult(int request, int result, Intent data) {}
    public void onConfigurationChanged(Configuration configuration) {}
    public void onWindowFocusChanged(boolean focused) {}

    private void perform(Runnable step) {
        calledSuper = false;
        step.run();
        check(calledSuper, "a step of the lifecycle did not call through to super");
    }

    @Hide
    public void performCreate(Intent intent, Bundle state) {
        this.intent = intent;
        perform(() -> onCreate(state));
    }

    @Hide public void performStart() { perform(this::onStart); }
    @Hide public void performResume() { perform(this::onResume); }
    @Hide public void performPause() { perform(this::onPause); }
    @Hide public void performStop() { perform(this::onStop); }
    @Hide public void performDestroy() { perform(this::onDestroy); }
    @Hide public void performNewIntent(Intent intent) { onNewIntent(intent); }

    @Hide
    public Bundle performSave() {
        Bundle state = new Bundle();
        onSaveInstanceState(state);
        return state;
    }

    @Hide
    public void performResult(Intent data) {
        int code = request.code();
        request = null;
        onActivityResult(code, data == null ? 0 : -1, data);
    }

    @Hide
    public void setFocused(boolean focused) {
        if (this.focused == focused) return;
        this.focused = focused;
        onWindowFocusChanged(focused);
    }

    @Hide public boolean hasBackCallback() { return !backCallbacks.isEmpty(); }

    @Hide
    public boolean invokeBackCallback() {
        if (!hasBackCallback()) return false;
        backCallbacks.get(0).onBackInvoked();
        return true;
    }
}
