package player;

import static rig.Check.await;
import static rig.Check.check;
import static rig.Check.equal;
import static rig.Check.until;

import android.graphics.Insets;
import android.graphics.Rect;
import java.awt.image.BufferedImage;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import rig.Check;
import rig.Device;
import rig.Folders;
import rig.MainThread;
import rig.Ndk;

/** The last frame that the app has drawn. */
public final class Screen {
    /** Waits until the game has stopped drawing, and the reader has been told of its last frame. */
    public static void awaitRest() {
        until("the game to rest", () -> {
            long frames = Ndk.frames();
            return !Check.within(Duration.ofMillis(100), () -> !Ndk.isAppResting() || Ndk.frames() != frames);
        });
        MainThread.run(() -> {});
    }

    public static BufferedImage picture() {
        int[] frame = await("a first frame", Ndk::picture);
        int width = frame[0], height = frame[1];
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, height - 1 - i / width, Integer.reverseBytes(frame[2 + i]) >>> 8);
        }
        return image;
    }

    /** Saves the picture at rest, which must fill the window and be more than a blank. */
    public static BufferedImage shoot(String name) {
        awaitRest();
        BufferedImage image = picture();
        save(image, name);
        List<Integer> window = List.of(Device.pixels(Device.width), Device.pixels(Device.height));
        equal("the size of the frame", window, List.of(image.getWidth(), image.getHeight()));
        check(IntStream.of(pixels(image)).distinct().count() > 50, name + " is blank");
        return image;
    }

    public static void save(BufferedImage image, String name) {
        File file = Folders.OUTPUT.resolve(System.getProperty("rig.scenario") + "-" + name + ".png").toFile();
        Check.surely(() -> ImageIO.write(image, "png", file));
    }

    public static void checkAlike(BufferedImage first, BufferedImage second) {
        int[] a = pixels(first), b = pixels(second);
        long changed = IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
        check(changed < a.length / 1000, "the picture has changed in " + changed + " pixels");
    }

    /** Waits until every control is inside the window, and clear of the bars and the camera. */
    public static void awaitFit() {
        Insets edge = Insets.max(Device.bars, Device.cutout);
        Rect safe = new Rect(
            Device.pixels(edge.left), Device.pixels(edge.top),
            Device.pixels(Device.width - edge.right), Device.pixels(Device.height - edge.bottom));
        until("the controls to be inside " + safe, () -> {
            List<Rect> controls = TalkBack.nodes().stream()
                .filter(node -> (node.actions & TalkBack.CLICK) != 0)
                .map(node -> node.bounds)
                .toList();
            return !controls.isEmpty() && controls.stream().allMatch(safe::contains);
        });
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
