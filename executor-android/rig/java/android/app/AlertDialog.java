package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.view.View;
import rig.Hide;

public class AlertDialog extends Dialog {
    @Hide public CharSequence title;
    @Hide public Runnable positiveButton;

    protected AlertDialog(Context context) { super(context); }

    public static class Builder {
        private final AlertDialog dialog;

        public Builder(Context context) { dialog = new AlertDialog(context); }

        public Context getContext() { return dialog.getWindow().getDecorView().getContext(); }

        public Builder setTitle(CharSequence title) {
            dialog.title = title;
            return this;
        }

        public Builder setView(View view) {
            dialog.getWindow().setContent(view);
            return this;
        }

        public Builder setPositiveButton(int text, DialogInterface.OnClickListener listener) {
            dialog.positiveButton = () -> {
                if (listener != null) listener.onClick(dialog, -1);
                dialog.dismiss();
            };
            return this;
        }

        public AlertDialog create() { return dialog; }
    }
}
