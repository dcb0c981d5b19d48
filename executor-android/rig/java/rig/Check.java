package rig;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Assertions. One that fails ends the process, where no handler in the app can swallow it. */
public final class Check {
    /** Software rendering on a busy machine is slow; only a stuck game takes this long. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Runs before the process ends, to keep the evidence. */
    public static volatile Runnable onFault = () -> {};

    public static Error fault(String message) {
        System.err.println("FAULT: " + message.replace("\n", "\\n"));
        Thread.dumpStack();
        Runnable evidence = onFault;
        onFault = () -> {};
        try {
            evidence.run();
        } finally {
            Runtime.getRuntime().halt(1);
        }
        return new AssertionError(message);
    }

    public static void check(boolean holds, String otherwise) {
        if (!holds) throw fault(otherwise);
    }

    public static void equal(String what, Object expected, Object actual) {
        check(Objects.equals(expected, actual), what + ": expected " + expected + ", got " + actual);
    }

    public static void until(String what, BooleanSupplier condition) {
        check(within(PATIENCE, condition), "gave up waiting for " + what);
    }

    /** Waits until `source` gives something other than null. */
    public static <T> T await(String what, Supplier<T> source) {
        List<T> found = new ArrayList<>();
        until(what, () -> Optional.ofNullable(source.get()).map(found::add).isPresent());
        return found.get(0);
    }

    public static boolean within(Duration limit, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > limit.toNanos()) return false;
            sleep(10);
        }
        return true;
    }

    public static void sleep(long milliseconds) {
        surely(() -> {
            Thread.sleep(milliseconds);
            return null;
        });
    }

    /** For work that fails only if the rig itself is broken. */
    public static <T> T surely(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception error) {
            throw new IllegalStateException(error);
        }
    }
}
