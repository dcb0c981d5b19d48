package android.content;

import java.util.List;

public class ClipData {
    private final Item item;

    private ClipData(Item item) { this.item = item; }

    public static ClipData newPlainText(CharSequence label, CharSequence text) { return new ClipData(new Item(text)); }

    public Item getItemAt(int index) { return List.of(item).get(index); }

    public static class Item {
        private final CharSequence text;

        public Item(CharSequence text) { this.text = text; }

        public CharSequence coerceToText(Context context) { return text; }
    }
}
