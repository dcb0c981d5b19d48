package android.media;

import java.util.Objects;

public final class AudioFocusRequest {
    AudioManager.OnAudioFocusChangeListener listener;
    boolean acceptsDelay;

    private AudioFocusRequest() {}

    public static final class Builder {
        private final AudioFocusRequest request = new AudioFocusRequest();

        public Builder(int gain) {
            if (gain < 1 || gain > 4) throw new IllegalArgumentException("Illegal audio focus gain type " + gain);
        }

        public Builder setAcceptsDelayedFocusGain(boolean accepts) {
            request.acceptsDelay = accepts;
            return this;
        }

        public Builder setOnAudioFocusChangeListener(AudioManager.OnAudioFocusChangeListener listener) {
            request.listener = Objects.requireNonNull(listener);
            return this;
        }

        public AudioFocusRequest build() {
            if (request.acceptsDelay && request.listener == null) throw new IllegalStateException("No listener");
            return request;
        }
    }
}
