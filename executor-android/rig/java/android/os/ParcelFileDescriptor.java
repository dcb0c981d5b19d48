package android.os;

import java.io.Closeable;
import java.io.IOException;
import rig.Hide;
import rig.Ndk;

public class ParcelFileDescriptor {
    private final Closeable provider;
    private int fd;

    @Hide
    public ParcelFileDescriptor(int fd, Closeable provider) {
        this.fd = fd;
        this.provider = provider;
    }

    public int getFd() {
        if (fd < 0) throw new IllegalStateException("Already closed");
        return fd;
    }

    public void close() throws IOException {
        if (fd < 0) return;
        Ndk.close(fd);
        fd = -1;
        provider.close();
    }
}
