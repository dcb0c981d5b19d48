package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import rig.Hide;

@SuppressWarnings("serial")
public class Intent implements Serializable {
    @Hide public static final String MAIN = "android.intent.action.MAIN", SEND = "android.intent.action.SEND",
        VIEW = "android.intent.action.VIEW", TEXT = "android.intent.extra.TEXT", STREAM = "android.intent.extra.STREAM";

    private static final int GRANT_READ = 1;

    @Hide public final Map<String, Object> extras = new HashMap<>();
    private final String action;
    private String type;
    private Uri data;
    private transient ClipData clip;
    private int flags;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.extras.put("android.intent.extra.INTENT", target);
        if (target.readable() != null) chooser.addFlags(GRANT_READ).setClipData(target.clip);
        return chooser;
    }

    public String getAction() { return action; }
    public String getType() { return type; }
    public Uri getData() { return data; }
    public String getDataString() { return data == null ? null : data.toString(); }
    public int getFlags() { return flags; }

    public String getStringExtra(String name) { return extra(name, String.class); }
    public CharSequence getCharSequenceExtra(String name) { return extra(name, CharSequence.class); }
    public Parcelable getParcelableExtra(String name) { return extra(name, Parcelable.class); }

    private <T> T extra(String name, Class<T> type) {
        return type.isInstance(extras.get(name)) ? type.cast(extras.get(name)) : null;
    }

    public Intent setType(String type) {
        this.type = type;
        data = null;
        return this;
    }

    public Intent setData(Uri data) {
        this.data = data;
        type = null;
        return this;
    }

    public void setClipData(ClipData clip) { this.clip = clip; }

    /** What the receiver is allowed to read, or null. */
    @Hide public Uri readable() { return (flags & GRANT_READ) == 0 || clip == null ? null : clip.uri; }

    public Intent addFlags(int flags) {
        this.flags |= flags;
        return this;
    }

    public Intent putExtra(String name, Parcelable value) {
        extras.put(name, value);
        return this;
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }
}
