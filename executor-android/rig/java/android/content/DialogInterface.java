package android.content;

public interface DialogInterface {
    void dismiss();

    interface OnClickListener {
        void onClick(DialogInterface dialog, int button);
    }

    interface OnDismissListener {
        void onDismiss(DialogInterface dialog);
    }
}
