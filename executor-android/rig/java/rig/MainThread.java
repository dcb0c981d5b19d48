package rig;

import static rig.Check.check;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Android's main thread. It runs posted work, and the native callbacks of its looper. */
public final class MainThread {
    private static final Queue<Runnable> WORK = new ConcurrentLinkedQueue<>();
    private static final CompletableFuture<Thread> THREAD = new CompletableFuture<>();

    static void start() {
        new Thread(MainThread::loop, "android-ui").start();
        THREAD.join();
        new Thread(MainThread::watch, "watchdog").start();
    }

    private static void loop() {
        Ndk.prepareMainLooper();
        THREAD.complete(Thread.currentThread());
        while (true) {
            for (Runnable work; (work = WORK.poll()) != null; ) work.run();
            Ndk.pollMainLooper();
        }
    }

    private static void watch() {
        while (true) {
            CompletableFuture<Void> answer = new CompletableFuture<>();
            post(() -> answer.complete(null));
            mustRespond("the main thread is blocked", answer::isDone);
            Check.sleep(500);
        }
    }

    /** Android waits five seconds. A machine with more work than cores gets that much longer. */
    static void mustRespond(String otherwise, BooleanSupplier hasResponded) {
        double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        double slowness = Math.max(1, load / Runtime.getRuntime().availableProcessors());
        check(Check.within(Duration.ofMillis((long) (5000 * slowness)), hasResponded), "ANR: " + otherwise);
    }

    public static boolean isCurrent() {
        return Thread.currentThread() == THREAD.join();
    }

    /** For the stand-ins of views and dialogs. */
    public static void require() {
        if (isCurrent()) return;
        StackTraceElement use = new Throwable().getStackTrace()[1];
        Check.fault(use.getClassName() + "." + use.getMethodName() + " was called off the main thread");
    }

    public static void post(Runnable work) {
        WORK.add(work);
        Ndk.wakeMainLooper();
    }

    public static <T> T get(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        post(() -> result.complete(work.get()));
        return result.join();
    }

    public static void run(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }
}
