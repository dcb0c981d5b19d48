package dalvik.system;

import java.nio.ByteBuffer;
import rig.DexLoader;

public final class InMemoryDexClassLoader extends DexLoader {
    public InMemoryDexClassLoader(ByteBuffer dex, ClassLoader parent) {
        super(bytesOf(dex));
    }

    private static byte[] bytesOf(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(bytes);
        return bytes;
    }
}
