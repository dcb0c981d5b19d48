package android.content;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import rig.Downloads;
import rig.Ndk;

public abstract class ContentResolver {
    ContentResolver() {}

    public final Uri insert(Uri collection, ContentValues values) { return Downloads.insert(collection, values.columns); }
    public final int update(Uri uri, ContentValues values, String where, String[] arguments) { return Downloads.update(uri, values.columns); }
    public final int delete(Uri uri, String where, String[] arguments) { return Downloads.delete(uri); }

    /** As a cloud does, it lends a copy, and takes that back only when it is closed. */
    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        Path document = Downloads.holds(uri) ? Downloads.fileToWrite(uri) : uri.document();
        Path copy = Path.of(document + ".lent");
        try {
            Files.copy(document, copy, REPLACE_EXISTING);
        } catch (IOException error) {
            throw new FileNotFoundException(uri.toString());
        }
        return new ParcelFileDescriptor(Ndk.open(copy.toString(), mode), () -> Files.move(copy, document, REPLACE_EXISTING));
    }
}
