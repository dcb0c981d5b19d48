package android.graphics;

import java.util.List;

public final class Rect {
    public int left, top, right, bottom;

    public Rect(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    public float exactCenterX() { return (left + right) / 2f; }
    public float exactCenterY() { return (top + bottom) / 2f; }
    public int width() { return right - left; }
    public int height() { return bottom - top; }

    public boolean contains(Rect other) {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }

    @Override public String toString() { return List.of(left, top, right, bottom).toString(); }
}
