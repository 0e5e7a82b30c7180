editor-is-dump = This is a dump of a real cluster. Import it to see that cluster as it is. Applying it would create everything anew, and put its Secrets into your script.
editor-too-large-to-check = This file is over { $limit } MiB, so it is checked when it is applied, not as you type.
editor-needs-replacing = The cluster has another version of this, and the fields that differ cannot be changed in place.
editor-fits = { $nodes ->
    [one] Fits { $feasible } of { $nodes } node
   *[other] Fits { $feasible } of { $nodes } nodes
}
editor-hover = `{ $field }` { $meaning }
editor-placeholder = Type or paste YAML here, or choose a starter with +
editor-drops-changes = The scenario has changed on lines that you edited too. Running this script drops those changes.
editor-drops-these-changes = The scenario has changed on lines that you edited too. Running this script drops those changes, such as { $lines }.
editor-apply-hint = Write this file and apply it at this moment
editor-replay-hint = Rewrite this file where it was last written, and replay to this moment
editor-edited = edited
editor-edited-hint = Edited, and not yet applied
editor-file-line = { $file } line { $line }
editor-line-column = Line { $line }, column { $column }
editor-yaml-editor = YAML editor
editor-script-editor = Script editor
editor-pod-yaml = Pod YAML
editor-files = Files
editor-new-file = New file
editor-file-actions = File actions
editor-apply-now = Apply now
editor-replay-with-this-edit = Replay with this edit
