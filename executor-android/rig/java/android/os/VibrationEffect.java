package android.os;

public class VibrationEffect {
    private VibrationEffect() {}

    public static VibrationEffect createOneShot(long milliseconds, int amplitude) {
        boolean isAmplitude = amplitude == -1 || amplitude >= 1 && amplitude <= 255;
        if (milliseconds <= 0 || !isAmplitude) throw new IllegalArgumentException();
        return new VibrationEffect();
    }
}
