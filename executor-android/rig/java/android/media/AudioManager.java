package android.media;

import rig.Hide;
import rig.MainThread;
import rig.Ndk;

/** Audio focus, shared with a telephone and a music player. */
public class AudioManager {
    private static final int FAILED = 0, GRANTED = 1, DELAYED = 2;
    private static final int GAIN = 1, LOSS = -1, LOSS_TRANSIENT = -2;

    @Hide public static final AudioManager SERVICE = new AudioManager();

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }

    /** The app's request, while it has the focus or is waiting to get it. */
    private AudioFocusRequest standing;
    private boolean inCall, otherMusic;

    private AudioManager() {}

    public synchronized int requestAudioFocus(AudioFocusRequest request) {
        if (inCall && !request.acceptsDelay) return FAILED;
        standing = request;
        if (inCall) return DELAYED;
        otherMusic = false;
        return GRANTED;
    }

    /** Android knows a request by its listener. */
    public synchronized int abandonAudioFocusRequest(AudioFocusRequest request) {
        if (standing != null && standing.listener == request.listener) standing = null;
        return GRANTED;
    }

    /** Any stream counts, even the app's own. */
    public synchronized boolean isMusicActive() { return otherMusic || Ndk.playingStreams() > 0; }

    @Hide public synchronized boolean isRequested() { return standing != null; }
    @Hide public synchronized boolean isOtherMusicPlaying() { return otherMusic; }

    @Hide
    public synchronized void setInCall(boolean inCall) {
        this.inCall = inCall;
        tell(inCall ? LOSS_TRANSIENT : GAIN);
    }

    /** A loss to another player is for good: nothing says when it stops. */
    @Hide
    public synchronized void setOtherMusic(boolean playing) {
        otherMusic = playing;
        if (!playing) return;
        tell(LOSS);
        standing = null;
    }

    private void tell(int change) {
        OnAudioFocusChangeListener listener = standing == null ? null : standing.listener;
        if (listener != null) MainThread.post(() -> listener.onAudioFocusChange(change));
    }
}
