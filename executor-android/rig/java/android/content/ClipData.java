package android.content;

import android.net.Uri;
import java.util.List;
import rig.Hide;

public class ClipData {
    @Hide public Uri uri;

    private final Item item;

    private ClipData(Item item) { this.item = item; }

    public static ClipData newPlainText(CharSequence label, CharSequence text) { return new ClipData(new Item(text)); }

    public static ClipData newRawUri(CharSequence label, Uri uri) {
        ClipData clip = newPlainText(label, uri.toString());
        clip.uri = uri;
        return clip;
    }

    public Item getItemAt(int index) { return List.of(item).get(index); }

    public static class Item {
        private final CharSequence text;

        public Item(CharSequence text) { this.text = text; }

        public CharSequence coerceToText(Context context) { return text; }
    }
}
