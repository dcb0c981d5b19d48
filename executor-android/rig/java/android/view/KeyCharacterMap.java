package android.view;

/** A keyboard with the letters and no accents. */
public class KeyCharacterMap {
    private static final int KEY_A = 29, KEY_Z = 54, FULL = 4;

    KeyCharacterMap() {}

    public static int getDeadChar(int accent, int letter) { return 0; }

    public int get(int key, int modifiers) { return key >= KEY_A && key <= KEY_Z ? 'a' + key - KEY_A : 0; }
    public int getKeyboardType() { return FULL; }
}
