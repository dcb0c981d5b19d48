package android.content;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import rig.Ndk;

public abstract class ContentResolver {
    ContentResolver() {}

    /** As a cloud does, it lends a copy, and takes that back only when it is closed. */
    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        Path document = uri.document(), copy = Path.of(document + ".lent");
        try {
            Files.copy(document, copy, REPLACE_EXISTING);
        } catch (IOException error) {
            throw new FileNotFoundException(uri.toString());
        }
        return new ParcelFileDescriptor(Ndk.open(copy.toString(), mode), () -> Files.move(copy, document, REPLACE_EXISTING));
    }
}
