share-copied = { $changes_outcome ->
    [yes] Link copied. It opens this scenario paused at { $clock }.
   *[no] Link copied. It opens this scenario paused at { $clock }, with the same pod names.
}
share-not-copied = { $changes_outcome ->
    [yes] Select this link and copy it. It opens this scenario paused at { $clock }.
   *[no] Select this link and copy it. It opens this scenario paused at { $clock }, with the same pod names.
}
share-opens = { $changes_outcome ->
    [yes] This link opens this scenario paused at { $clock }.
   *[no] This link opens this scenario paused at { $clock }, with the same pod names.
}
share-nothing-uploaded = The whole scenario is in the link. Nothing is uploaded.
share-without-drafts = Edits that you have not applied are not part of it.
share-dump-whole = The dump in { $places } is shared whole, with its Secrets and environment values.
share-dump-cut = The dump in { $places } is cut down to what scheduling needs: no Secrets, environment values or command lines.
share-values-left-out = These values are left out: { $values }.
share-values-readable = Anyone who gets this can read { $values }.
share-other-outcome = Without what is left out, the outcome differs from what you see: pods have other names, nodes or states, or a command fails. Open the link before you send it.
share-link = Link
share-copy-link = Copy link
share-download-script = Download the script
share-download-whole-script = Download the whole script
share-keep-dump-whole = Keep the dump whole
share-leave-these-values-out = Leave these values out
