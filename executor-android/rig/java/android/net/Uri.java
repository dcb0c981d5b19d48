package android.net;

import android.os.Parcelable;
import java.io.FileNotFoundException;
import java.io.Serializable;
import java.nio.file.Path;
import rig.Folders;
import rig.Hide;

@SuppressWarnings("serial")
public class Uri implements Parcelable, Serializable {
    private static final String DOCUMENTS = "content://documents/";

    private final String text;

    private Uri(String text) { this.text = text; }

    public static Uri parse(String text) { return new Uri(text); }

    @Override public String toString() { return text; }

    @Hide public static Uri ofDocument(String name) { return parse(DOCUMENTS + name); }

    @Hide
    public Path document() throws FileNotFoundException {
        if (!text.startsWith(DOCUMENTS)) throw new FileNotFoundException("No content provider: " + text);
        return Folders.DOCUMENTS.resolve(text.substring(DOCUMENTS.length()));
    }
}
