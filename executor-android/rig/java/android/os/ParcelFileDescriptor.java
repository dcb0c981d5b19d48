package android.os;

import rig.Hide;

public class ParcelFileDescriptor {
    private int fd;

    @Hide public ParcelFileDescriptor(int fd) { this.fd = fd; }

    public int detachFd() {
        if (fd < 0) throw new IllegalStateException("Already closed");
        int detached = fd;
        fd = -1;
        return detached;
    }
}
