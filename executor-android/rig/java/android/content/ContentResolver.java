package android.content;

import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;
import rig.Ndk;

public abstract class ContentResolver {
    ContentResolver() {}

    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        int fd = Ndk.open(uri.document().toString(), mode);
        if (fd < 0) throw new FileNotFoundException(uri.toString());
        return new ParcelFileDescriptor(fd);
    }
}
