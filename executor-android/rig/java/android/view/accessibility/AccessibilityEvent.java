package android.view.accessibility;

import android.view.View;
import java.util.ArrayList;
import java.util.List;
import rig.Hide;

public final class AccessibilityEvent {
    @Hide public final int type;
    @Hide public int source;

    private AccessibilityEvent(int type) { this.type = type; }

    public static AccessibilityEvent obtain(int type) { return new AccessibilityEvent(type); }

    public void setSource(View host, int id) { source = id; }

    // No scenario reads these.
    public List<CharSequence> getText() { return new ArrayList<>(); }
    public void setAddedCount(int count) {}
    public void setBeforeText(CharSequence text) {}
    public void setContentChangeTypes(int types) {}
    public void setCurrentItemIndex(int index) {}
    public void setItemCount(int count) {}
    public void setFromIndex(int index) {}
    public void setPackageName(CharSequence name) {}
    public void setRemovedCount(int count) {}
}
