package android.widget;

import android.content.Context;
import android.text.Editable;
import android.view.View;
import java.util.Objects;
import rig.Hide;
import rig.MainThread;

public class EditText extends View {
    @Hide public volatile String text = "";
    @Hide public int inputType;

    public EditText(Context context) { super(context); }

    public final void setText(CharSequence text) { MainThread.require(); this.text = text.toString(); }
    public void setInputType(int type) { MainThread.require(); inputType = type; }

    public void setMinLines(int lines) { MainThread.require(); }
    public void setGravity(int gravity) { MainThread.require(); }

    public void setSelection(int index) {
        MainThread.require();
        Objects.checkIndex(index, text.length() + 1);
    }

    /** Not a string, as on Android. */
    public Editable getText() {
        MainThread.require();
        return new Editable() {
            @Override public int length() { return text.length(); }
            @Override public char charAt(int index) { return text.charAt(index); }
            @Override public CharSequence subSequence(int start, int end) { return text.substring(start, end); }
            @Override public String toString() { return text; }
        };
    }
}
